// Follow every move: the lay, each comparison and stone, and then the owners.
import { Disc, html } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { actAsHost, pending } from "./actions.js";
import { deckCards } from "./connection.js";
import { choiceFor, note, noted, seated, seatOf, state } from "./state.js";
import { TileGrid } from "./tile_grid.js";
import { comparableWith, saidMoves, Tower } from "./tower.js";

const move = (kind, facts) => actAsHost("move", { move: { [kind]: facts } });
const isMoving = () => pending("move").length > 0;

/** After an undo of the lay, its tiles are still chosen: usually only one of them was wrong. @returns {import("./frame.js").Scene} */
export function layingScene() {
  const { round, rules } = state.view;
  const chosen = noted(`lay/${round}`) ?? [];
  const count = rules.tiles_in_play;
  const toggle = (id) =>
    note(`lay/${round}`, chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  const lay = () => move("lay", { theme: "", tiles: chosen });
  return {
    main: html`<${TileGrid} chosen=${chosen} isAllowed=${() => chosen.length < count} ontap=${toggle} />`,
    said: chosen.map((id) => deckCards().tiles.find((tile) => tile.id === id)?.text).join(" · "),
    prompt: say("follow.lay", { have: chosen.length, count }),
    buttons: [
      { label: say("follow.lay-them"), isMain: true, isDisabled: chosen.length < count, isBusy: isMoving(), act: lay },
    ],
  };
}

/** @returns {import("./frame.js").Scene} */
export function followingScene() {
  const { view } = state;
  const choice = choiceFor(view.board);
  if (!view.guessers.includes(choice.guesser)) choice.guesser = null;
  const step = choice.guesser ? placingStone(choice) : view.phase === "reveal" ? namingOwners() : comparing(choice);
  const choose = (name) => Object.assign(choice, { ids: [], guesser: name === choice.guesser ? null : name });
  // Everyone keeps their place in the row, whether they can guess now or not.
  const guesser = (
    name,
  ) => html`<button key=${name} aria-pressed=${name === choice.guesser} disabled=${!view.guessers.includes(name)}
    onClick=${() => choose(name)}><${Disc} seat=${seatOf(name)} /><span>${name}</span></button>`;
  const guessers = html`<div class="guessers">
    <span>${view.guessers.length ? say("follow.stones", { suspect: view.suspect }) : say("follow.no-stones")}</span>${seated().map(guesser)}
  </div>`;
  return {
    main: [view.rules.stones > 0 && guessers, html`<${Tower} taps=${step.taps} owners=${step.owners} />`],
    said: saidMoves(1),
    isChoosing: step.taps.chosen.length > 0 || Boolean(choice.guesser),
    prompt: step.prompt,
    buttons: step.buttons,
  };
}

function placingStone(choice) {
  const { board, suspect } = state.view;
  const ontap = (tile) => {
    move("guess", { by: choice.guesser, tile });
    choice.guesser = null;
  };
  return {
    taps: { ids: board.flat(), chosen: [], ontap },
    prompt: say("follow.stone", { name: choice.guesser, suspect }),
    owners: {},
    buttons: [],
  };
}

function comparing(choice) {
  const { tiles, active } = state.view;
  const [up] = choice.ids;
  const ontap = (id) => {
    if (up && id !== up) move("compare", { up, down: id });
    choice.ids = up ? [] : [id];
  };
  return {
    taps: { ids: comparableWith(up), chosen: choice.ids, ontap },
    prompt: up ? say("hand.second", { up: tiles[up].text }) : say("follow.first", { name: active }),
    owners: {},
    buttons: [],
  };
}

/** The owners are kept by round and seat, so that after an undo of the reveal only the slip is tapped again. */
function namingOwners() {
  const { round, board } = state.view;
  const bySeat = noted(`owners/${round}`) ?? {};
  const named = seated().filter((name) => board.flat().includes(bySeat[seatOf(name)]));
  const owned = named.map((name) => [name, bySeat[seatOf(name)]]);
  const next = seated().find((name) => !named.includes(name));
  const chosen = owned.map(([, id]) => id);
  const ontap = (id) => {
    const owner = named[chosen.indexOf(id)];
    note(`owners/${round}`, { ...bySeat, [seatOf(owner ?? next)]: owner ? null : id });
  };
  const add = () => move("reveal", { owners: Object.fromEntries(owned) });
  return {
    taps: { ids: next ? board.flat() : chosen, chosen, ontap },
    owners: Object.fromEntries(owned.map(([name, id]) => [id, name])),
    prompt: next ? say("follow.owner", { name: next }) : say("count.done"),
    buttons: [{ label: say("count.add"), isMain: true, isDisabled: Boolean(next), isBusy: isMoving(), act: add }],
  };
}
