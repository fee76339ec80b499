// The screen of a dealt game, which everyone sees.
import { classes, element, fill, icon } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { actAsHost } from "./connection.js";
import { endingScene } from "./ending.js";
import { discOf, seated } from "./players.js";
import { revealProgress, revealScene } from "./reveal.js";
import { saidMoves, showTower, tower } from "./tower.js";

const pickers = element("ul", { className: "pickers" });
const aim = element("p", { className: "aim" });
const firstPick = element("div", { className: "first-pick" }, pickers, aim);

export function screenScene(view) {
  const scene = sceneOfPhase(view);
  return { ...scene, ...(scene.prompt && offerOfBot(view)) };
}

/** For the host, when the table waits for a phone that has gone silent. */
export function offerOfBot(view) {
  const seat = view.seats.find(({ name, isAway, isBot }) => isAway && !isBot && view.waiting.includes(name));
  if (!seat || !view.host?.may.includes("give_to_bot")) return null;
  const toBot = { label: say("host.to-bot"), act: () => actAsHost("give_to_bot", { player: seat.name }) };
  return { prompt: say("screen.away", { name: seat.name }), buttons: [toBot, revealNow(view)] };
}

function sceneOfPhase(view) {
  const { isOnShow } = revealProgress(view);
  if (isOnShow) return revealScene(view);
  if (view.phase === "over") return endingScene(view);
  if (view.phase === "pick") {
    const prompt = say(view.last ? "screen.pick-next" : "screen.pick", {
      names: view.waiting,
      count: view.waiting.length,
    });
    if (view.last)
      return { ...revealScene(view, { hasCaption: true }), theme: view.theme, kicker: undefined, said: "", prompt };
    return { main: showPickers(view), theme: view.theme, prompt };
  }
  return {
    main: tower,
    fit: () => showTower(view),
    theme: view.theme,
    said: saidMoves(view, 2),
    prompt: waitingFor(view),
    buttons: [revealNow(view)],
  };
}

export function waitingFor(view) {
  const areStonesDue = view.phase === "reveal" || view.pause_left;
  if (areStonesDue && view.you && view.you.name === view.suspect) return say("hand.being-guessed");
  if (view.phase === "reveal") return say("screen.last-stones", { names: view.waiting, suspect: view.suspect });
  return view.pause_left ? say("screen.stones", { suspect: view.suspect }) : say("screen.turn", { name: view.active });
}

export function revealNow(view) {
  return view.host?.may.includes("reveal") && { label: say("reveal-now"), act: () => actAsHost("reveal") };
}

function showPickers(view) {
  aim.textContent = say("how.round");
  fill(pickers, [view.waiting, view.seats], () =>
    seated(view).map((name) => {
      const hasPicked = !view.waiting.includes(name);
      return element(
        "li",
        { className: classes({ picker: true, picked: hasPicked }) },
        element("span", { className: "back" }, hasPicked ? icon("check") : discOf(view, name)),
        element("b", { dir: "auto" }, name),
        element("span", { className: "faint" }, say(hasPicked ? "screen.picked" : "screen.picking")),
      );
    }),
  );
  return firstPick;
}
