// The screen of a dealt game, which everyone sees.
import { classes, Disc, html, Icon } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { actAsHost } from "./actions.js";
import { endingScene } from "./ending.js";
import { revealProgress, revealScene } from "./reveal.js";
import { hostMay, seated, seatOf, state } from "./state.js";
import { saidMoves, Tower } from "./tower.js";

/** @returns {import("./frame.js").Scene} */
export function screenScene() {
  const { view } = state;
  if (revealProgress().isOnShow) return revealScene();
  if (view.phase === "over") return endingScene();
  if (view.phase !== "pick") {
    return {
      main: html`<${Tower} />`,
      theme: view.theme,
      said: saidMoves(2),
      prompt: waitingFor(),
      buttons: [revealNow()],
    };
  }
  const prompt = say(view.last ? "screen.pick-next" : "screen.pick", { names: view.waiting });
  return { main: view.last ? revealScene({ hasCaption: true }).main : html`<${Pickers} />`, theme: view.theme, prompt };
}

/** For the host, when the table waits for a phone that has gone silent or has never come. @param {import("./frame.js").Scene} scene */
export function withOfferOfBot(scene) {
  const { seats, waiting } = state.view;
  const seat = seats.find(({ name, isAway, isOpen, isBot }) => (isAway || isOpen) && !isBot && waiting.includes(name));
  if (!seat || !scene.prompt || !hostMay("give_to_bot")) return scene;
  const toBot = { label: say("host.to-bot"), act: () => actAsHost("give_to_bot", { player: seat.name }) };
  const said = say(seat.isOpen ? "screen.not-joined" : "screen.away", { name: seat.name });
  return { ...scene, said, buttons: [toBot, ...(scene.buttons ?? [])] };
}

export function waitingFor() {
  const { phase, pause_left, you, suspect, waiting, active } = state.view;
  if ((phase === "reveal" || pause_left) && you && you.name === suspect) return say("hand.being-guessed");
  if (phase === "reveal") return say("screen.last-stones", { names: waiting, suspect });
  return pause_left ? say("screen.stones", { suspect }) : say("screen.turn", { name: active });
}

export function revealNow() {
  return hostMay("reveal") ? { label: say("reveal-now"), act: () => actAsHost("reveal") } : null;
}

function Pickers() {
  const picker = (name) => {
    const hasPicked = !state.view.waiting.includes(name);
    return html`<li class=${classes({ picker: true, picked: hasPicked })}>
      <span class="back">${hasPicked ? html`<${Icon} name="check" />` : html`<${Disc} seat=${seatOf(name)} />`}</span>
      <b dir="auto">${name}</b>
      <span class="faint">${say(hasPicked ? "screen.picked" : "screen.picking")}</span>
    </li>`;
  };
  return html`<div class="first-pick"><ul class="pickers">${seated().map(picker)}</ul><p class="aim">${say("how.round")}</p></div>`;
}
