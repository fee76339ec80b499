// One player's page: their hand, and then the tower with their own tile marked.
import { html } from "../shared/drawing.js";
import { inTab } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { act, pending } from "./actions.js";
import { fetched } from "./connection.js";
import { endingScene } from "./ending.js";
import { Stars } from "./remarks.js";
import { revealScene } from "./reveal.js";
import { Room, rem } from "./room.js";
import { revealNow, waitingFor } from "./screen.js";
import { choiceFor, state } from "./state.js";
import { Tile } from "./tile.js";
import { comparableWith, saidMoves, Tower } from "./tower.js";

const SMALLEST_PX = 80;

const hasSeen = (game, round) => inTab.get("seen") === `${game}/${round}`;
const goOn = (label, game, round) => ({ label, isMain: true, act: () => inTab.set("seen", `${game}/${round}`) });
const sending = (name, label, facts, more = {}) => ({
  label,
  isBusy: pending(name).length > 0,
  act: () => act(name, facts),
  ...more,
});
export const takeBack = () => sending("take_back", say("hand.take-back"), {}, { isMain: true });

/** @returns {import("./frame.js").Scene} */
export function handScene() {
  const { view } = state;
  const isBetweenRounds = view.last && !view.board.flat().length && !view.you.pick;
  if (isBetweenRounds && !hasSeen(view.game, view.last.number)) {
    const label = say(view.phase === "over" ? "hand.to-ending" : "hand.next-round");
    const aside = view.may.includes("rate") && html`<${Stars} votes=${view.votes} />`;
    return { ...revealScene(), aside, buttons: [goOn(label, view.game, view.last.number)] };
  }
  if (view.phase === "over") return endingScene();
  const scene = view.phase === "pick" ? picking() : comparing();
  return view.may.includes("take_back") ? { ...scene, prompt: say("hand.bot-plays"), buttons: [takeBack()] } : scene;
}

/** A new game does not take the stars from someone who was still looking at them. @returns {import("./frame.js").Scene | null} */
export function earlierGameScene() {
  const { earlier, you } = state.view;
  if (!you || you.pick || !earlier || hasSeen(earlier.game, earlier.round)) return null;
  return {
    main: html`<div class="panel"><h2 dir="auto">${earlier.verdict}</h2><p>${say("hand.new-game")}</p></div>`,
    hidesScores: true,
    title: earlier.theme,
    kicker: say("ending.title"),
    aside: html`<${Stars} votes=${earlier} />`,
    buttons: [goOn(say("hand.to-new-game"), earlier.game, earlier.round)],
  };
}

function hiding() {
  const isHidden = inTab.get("hidden") === "yes";
  const toggle = () => inTab.set("hidden", isHidden ? "no" : "yes");
  return {
    isHidden,
    tool: { icon: isHidden ? "eye-off" : "eye", label: say(isHidden ? "hand.show" : "hand.hide"), act: toggle },
  };
}

function picking() {
  const { view } = state;
  const { hand, pick } = view.you;
  const { isHidden, tool } = hiding();
  const choice = choiceFor(pick);
  const [tile] = choice.ids;
  const isNew = tile && tile !== pick;
  const ids = [...hand, pick].filter(Boolean).sort();
  const marked = tile ?? (isHidden ? null : pick);
  const draw = (width, height) => {
    const { columns, wide, side, gap } = handLayout(ids.length, width, height);
    const face = (
      id,
    ) => html`<${Tile} key=${id} tile=${view.tiles[id]} width=${wide} height=${side} aria-pressed=${id === marked}
      disabled=${!view.may.includes("pick")} onClick=${() => Object.assign(choice, { ids: [id] })} />`;
    return html`<div class="spread" style="--gap:${gap}px;width:${columns * (wide + gap)}px">${ids.map(face)}</div>`;
  };
  const waiting = say("hand.picked", { names: view.waiting });
  return {
    main: html`<${Room} draw=${draw} />`,
    theme: view.theme,
    tools: [{ ...tool, isDisabled: !pick }],
    isYourTurn: !pick && view.may.includes("pick"),
    isChoosing: Boolean(tile),
    prompt: !ids.length ? say("hand.watching") : pick && !isNew ? waiting : say("hand.pick"),
    buttons: ids.length ? [sending("pick", say("hand.play"), { tile }, { isMain: true, isDisabled: !isNew })] : [],
  };
}

function handLayout(count, width, height) {
  const gap = Math.round(0.6 * rem());
  const sizeWith = (columns) => {
    const side = Math.min(width / columns - gap - 1, height / Math.ceil(count / columns) - gap, 12 * rem());
    return { columns, side: Math.floor(side) };
  };
  const best = [1, 2, 3, 4, 5, 6].map(sizeWith).reduce((a, b) => (b.side > a.side ? b : a));
  const { columns, side } =
    best.side >= SMALLEST_PX ? best : { columns: Math.floor(width / (SMALLEST_PX + gap)), side: SMALLEST_PX };
  return { columns, side, gap, wide: Math.floor(Math.min(1.3 * side, width / columns - gap - 1)) };
}

function comparing() {
  const { view } = state;
  const [mayCompare, mayGuess] = ["compare", "guess"].map((each) => view.may.includes(each));
  const { isHidden, tool } = hiding();
  const choice = choiceFor(view.board);
  if (!mayGuess) choice.ids = mayCompare ? choice.ids.filter((id) => view.comparable.includes(id)) : [];
  const chosen = choice.ids;
  const [up] = chosen;
  const partners = mayCompare && up ? comparableWith(up) : [];
  const ontap = (id) => {
    choice.ids = chosen.includes(id) ? chosen.slice(0, chosen.indexOf(id)) : partners.includes(id) ? [up, id] : [id];
  };
  const ids = mayGuess ? view.board.flat() : mayCompare ? comparableWith(up) : [];
  // A bot whose turn it is waits for someone who has a tile chosen.
  if (mayGuess && view.seats.some(({ name, isBot }) => isBot && name === view.active)) {
    fetched("_/choosing", [view.board, up], { body: { hasTile: Boolean(up) } });
  }
  return {
    main: html`<${Tower} taps=${{ ids, chosen, ontap }} own=${isHidden ? null : view.you.pick} />`,
    theme: view.theme,
    tools: [{ ...tool, isDisabled: !view.you.pick }],
    isYourTurn: mayCompare || (view.phase === "reveal" && mayGuess),
    said: up ? "" : saidMoves(1),
    isChoosing: Boolean(up),
    ...nextStep(choice, mayCompare, mayGuess, partners.length > 0),
  };
}

/** What to do now, and the buttons for it. */
function nextStep(choice, mayCompare, mayGuess, hasPartner) {
  const { suspect, tiles, phase } = state.view;
  const [first, second] = choice.ids;
  const [up, down] = choice.ids.map((id) => tiles[id].text);
  const cancel = { label: say("cancel"), act: () => Object.assign(choice, { ids: [] }) };
  const place = () => act("guess", { tile: first, suspect }).then(cancel.act);
  const stone = sending(
    "guess",
    say(hasPartner ? "hand.or-stone" : "hand.stone", { suspect }),
    {},
    { isMain: !mayCompare, act: place },
  );
  if (down) {
    const sayIt = sending("compare", say("hand.say"), { up: first, down: second }, { isMain: true });
    return { prompt: say("hand.sentence", { up, down }), buttons: [cancel, sayIt] };
  }
  if (hasPartner) return { prompt: say("hand.second", { up }), buttons: [mayGuess ? stone : cancel] };
  if (up)
    return {
      prompt: say(mayCompare ? "hand.no-partner" : "hand.is-theirs", { tile: up, suspect }),
      buttons: [cancel, stone],
    };
  if (mayCompare) return { prompt: say("hand.first"), buttons: [] };
  if (!mayGuess) return { prompt: waitingFor(), buttons: [revealNow()] };
  const pass = sending("ready", say("hand.no-stone"), { suspect }, { isMain: phase === "reveal" });
  return { prompt: say(phase === "reveal" ? "hand.last-guess" : "hand.guess", { suspect }), buttons: [pass] };
}
