// Follow every move: the lay, each comparison and stone, and then the owners.
import { button, element, fill } from "../shared/dom.js";
import { inTab } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { actAsHost, connection } from "./connection.js";
import { discOf, seated } from "./players.js";
import { deckTiles, TileGrid } from "./tile_grid.js";
import { comparableWith, saidMoves, showTower, tower } from "./tower.js";

const guessers = element("div", { className: "guessers" });
let chosen = [];
let guesser = null;
let chosenAt = "";

function choose(ids, name = null) {
  [chosen, guesser] = [ids, name];
  connection.onchange();
}

const toggled = (id) => (chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
const grid = new TileGrid((id) => choose(toggled(id)));
const move = (kind, facts) => actAsHost("move", { move: { [kind]: facts } });
const layName = (view) => `lay/${view.game}/${view.round}`;

function forgetIfMoved(view) {
  const moment = JSON.stringify([view.game, view.round, view.board, view.stones, view.seats]);
  // After an undo of the lay, its tiles are still chosen: usually only one of them was wrong.
  const laid = view.phase === "lay" && JSON.parse(inTab.get(layName(view)));
  if (moment !== chosenAt) [chosen, guesser] = [laid || [], null];
  chosenAt = moment;
}

export function layingScene(view) {
  forgetIfMoved(view);
  const count = view.rules.tiles_in_play;
  grid.show(chosen, () => chosen.length < count);
  const lay = () => {
    inTab.set(layName(view), JSON.stringify(chosen));
    move("lay", { theme: "", tiles: chosen });
  };
  return {
    part: grid.element,
    said: chosen.map((id) => deckTiles().find((tile) => tile.id === id)?.text).join(" · "),
    prompt: say("follow.lay", { have: chosen.length, count }),
    buttons: [{ label: say("follow.lay-them"), isMain: true, isDisabled: chosen.length < count, act: lay }],
  };
}

export function followingScene(view) {
  forgetIfMoved(view);
  const step = guesser ? placingStone(view) : view.phase === "reveal" ? namingOwners(view) : comparing(view);
  fill(guessers, [view.guessers, view.suspect, guesser], () => [
    view.guessers.length > 0 && element("span", {}, say("follow.stones", { suspect: view.suspect })),
    view.guessers.map((name) =>
      button([discOf(view, name), name], () => choose([], name === guesser ? null : name), {
        "aria-pressed": name === guesser,
        "data-key": name,
      }),
    ),
  ]);
  return {
    parts: [tower, view.rules.stones > 0 && guessers],
    fit: () => showTower(view, { ...step, below: guessers.offsetHeight + 8 }),
    said: saidMoves(view, 1),
    isChoosing: chosen.length > 0,
    prompt: step.prompt,
    buttons: step.buttons ?? [],
  };
}

function placingStone(view) {
  return {
    taps: { ids: view.board.flat(), chosen: [], ontap: (tile) => move("guess", { by: guesser, tile }) },
    prompt: say("follow.stone", { name: guesser, suspect: view.suspect }),
  };
}

function comparing(view) {
  const [up] = chosen;
  const ontap = (id) => (up && id !== up ? move("compare", { up, down: id }) : choose(toggled(id)));
  return {
    taps: { ids: comparableWith(view, up), chosen, ontap },
    prompt: up ? say("hand.second", { up: view.tiles[up].text }) : say("follow.first", { name: view.active }),
  };
}

function namingOwners(view) {
  const names = seated(view);
  const next = names[chosen.length];
  const owners = Object.fromEntries(chosen.map((id, index) => [names[index], id]));
  const ontap = (id) => choose(chosen.includes(id) ? chosen.slice(0, chosen.indexOf(id)) : [...chosen, id]);
  return {
    taps: { ids: next ? view.board.flat() : chosen, chosen, ontap },
    marks: Object.fromEntries(chosen.map((id, index) => [id, { owner: names[index] }])),
    prompt: next ? say("follow.owner", { name: next }) : say("count.done"),
    buttons: [
      { label: say("count.add"), isMain: true, isDisabled: Boolean(next), act: () => move("reveal", { owners }) },
    ],
  };
}
