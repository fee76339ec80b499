// One player's page: their hand, and then the tower with their own tile marked.
import { element, fill } from "../shared/dom.js";
import { inTab } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { act, connection } from "./connection.js";
import { endingScene } from "./ending.js";
import { revealScene } from "./reveal.js";
import { offerOfBot, revealNow, waitingFor } from "./screen.js";
import { drawTile, rem, room } from "./tile.js";
import { comparableWith, saidMoves, showTower, tower } from "./tower.js";

const spread = element("div", { className: "spread" });
let chosen = [];
let chosenAt = ""; // the moment of the game for which they were chosen

function choose(ids) {
  chosen = ids;
  connection.onchange();
}

export function handScene(view) {
  const moment = JSON.stringify([view.game, view.round, view.board, view.you.pick]);
  if (moment !== chosenAt) chosen = [];
  chosenAt = moment;
  const round = `${view.game}/${view.last?.number}`;
  const isBetweenRounds = view.last && !view.board.flat().length && !view.you.pick;
  if (isBetweenRounds && inTab.get("seen") !== round) return afterRound(view, round);
  if (view.phase === "over") return endingScene(view);
  const scene = view.phase === "pick" ? picking(view) : comparing(view);
  if (!view.may.includes("take_back")) return scene;
  const takeBack = { label: say("hand.take-back"), isMain: true, act: () => act("take_back") };
  return { ...scene, prompt: say("hand.bot-plays"), buttons: [takeBack] };
}

function afterRound(view, round) {
  const goOn = () => {
    inTab.set("seen", round);
    connection.onchange();
  };
  const label = say(view.phase === "over" ? "hand.to-ending" : "hand.next-round");
  return { ...revealScene(view, { rate: (vote) => act("rate", vote) }), buttons: [{ label, isMain: true, act: goOn }] };
}

function hiding() {
  const isHidden = inTab.get("hidden") === "yes";
  const toggle = () => {
    inTab.set("hidden", isHidden ? "no" : "yes");
    connection.onchange();
  };
  return {
    isHidden,
    tool: { icon: isHidden ? "eye-off" : "eye", label: say(isHidden ? "hand.show" : "hand.hide"), act: toggle },
  };
}

function picking(view) {
  const { hand, pick } = view.you;
  const { isHidden, tool } = hiding();
  const [tile] = chosen;
  const isNew = tile && tile !== pick;
  const waiting = say("hand.picked", { names: view.waiting });
  const play = { label: say("hand.play"), isMain: true, isDisabled: !isNew, act: () => act("pick", { tile }) };
  const ids = [...hand, pick].filter(Boolean).sort();
  return {
    main: spread,
    fit: () => showHand(view, ids, tile ?? (isHidden ? null : pick)),
    theme: view.theme,
    tools: pick ? [tool] : [],
    isYourTurn: !pick && view.may.includes("pick"),
    prompt: !ids.length ? say("hand.watching") : pick && !isNew ? waiting : say("hand.pick"),
    buttons: ids.length ? [play] : [],
  };
}

function showHand(view, ids, marked) {
  const { width, height } = room();
  const gap = Math.round(0.6 * rem());
  const sizeWith = (columns) => {
    const lines = Math.ceil(ids.length / columns);
    const side = Math.min(width / columns - gap - 1, height / lines - gap, 12 * rem());
    return { columns, side: Math.floor(side) };
  };
  const options = [1, 2, 3, 4, 5, 6].map(sizeWith);
  const best = options.reduce((a, b) => (b.side > a.side ? b : a));
  const { columns, side } = best.side >= 80 ? best : { columns: Math.floor(width / (80 + gap)), side: 80 };
  const wide = Math.floor(Math.min(1.3 * side, width / columns - gap - 1));
  spread.style.cssText = `--gap:${gap}px;width:${columns * (wide + gap)}px`;
  fill(spread, ids, () => ids.map((id) => element("button", { type: "button", "data-key": id })));
  for (const [index, id] of ids.entries()) {
    const target = drawTile(spread.children[index], view.tiles[id], wide, side);
    target.setAttribute("aria-pressed", id === marked);
    target.disabled = !view.may.includes("pick");
    target.onclick = () => choose([id]);
  }
}

function comparing(view) {
  const [mayCompare, mayGuess] = ["compare", "guess"].map((each) => view.may.includes(each));
  const { isHidden, tool } = hiding();
  if (!mayGuess) chosen = mayCompare ? chosen.filter((id) => view.comparable.includes(id)) : [];
  const [up] = chosen;
  const partners = mayCompare && up ? comparableWith(view, up) : [];
  const ontap = (id) => {
    if (chosen.includes(id)) choose(chosen.slice(0, chosen.indexOf(id)));
    else choose(partners.includes(id) ? [up, id] : [id]);
  };
  const ids = mayGuess ? view.board.flat() : mayCompare ? comparableWith(view, up) : [];
  const marks = isHidden ? {} : { [view.you.pick]: { own: true } };
  return {
    main: tower,
    fit: () => showTower(view, { taps: { ids, chosen, ontap }, marks }),
    theme: view.theme,
    tools: view.you.pick ? [tool] : [],
    isYourTurn: mayCompare || (view.phase === "reveal" && mayGuess),
    said: up ? "" : saidMoves(view, 1),
    isChoosing: Boolean(up),
    ...nextStep(view, mayCompare, mayGuess, partners.length > 0),
  };
}

/** What to do now, and the buttons for it. */
function nextStep(view, mayCompare, mayGuess, hasPartner) {
  const { suspect } = view;
  const [up, down] = chosen.map((id) => view.tiles[id].text);
  const cancel = { label: say("cancel"), act: () => choose([]) };
  const place = async () => {
    await act("guess", { tile: chosen[0], suspect });
    choose([]);
  };
  const stone = {
    label: say(hasPartner ? "hand.or-stone" : "hand.stone", { suspect }),
    isMain: !mayCompare,
    act: place,
  };
  if (down) {
    const sayIt = () => act("compare", { up: chosen[0], down: chosen[1] });
    return {
      prompt: say("hand.sentence", { up, down }),
      buttons: [cancel, { label: say("hand.say"), isMain: true, act: sayIt }],
    };
  }
  if (hasPartner) return { prompt: say("hand.second", { up }), buttons: [mayGuess ? stone : cancel] };
  if (up) {
    return {
      prompt: say(mayCompare ? "hand.no-partner" : "hand.is-theirs", { tile: up, suspect }),
      buttons: [cancel, stone],
    };
  }
  if (mayCompare) return { prompt: say("hand.first"), buttons: [] };
  if (!mayGuess) return { prompt: waitingFor(view), buttons: [revealNow(view)], ...offerOfBot(view) };
  const pass = { label: say("hand.no-stone"), isMain: view.phase === "reveal", act: () => act("ready", { suspect }) };
  return { prompt: say(view.phase === "reveal" ? "hand.last-guess" : "hand.guess", { suspect }), buttons: [pass] };
}
