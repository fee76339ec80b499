// Count at the end: for each player, where their tile ended and who found it.
import { openDialog } from "../shared/dialogs.js";
import { button, element, fill, icon } from "../shared/dom.js";
import { inTab } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { actAsHost, connection } from "./connection.js";
import { discOf, seated } from "./players.js";
import { deckTiles, TileGrid } from "./tile_grid.js";

const form = element("div", { className: "count" });
let outcomes = new Map();
let countedRound;

export function countingScene(view) {
  const names = seated(view);
  const round = JSON.stringify([view.game, view.round, names]);
  if (round !== countedRound) {
    const untouched = names.map((name) => [name, { slot: null, found_by: [], tile: null }]);
    outcomes = new Map(JSON.parse(inTab.get(round)) ?? untouched);
  }
  countedRound = round;
  fill(form, [round, [...outcomes], deckTiles().length], () => names.map((name) => outcomeRow(view, name, names)));
  const missing = names.filter((name) => outcomes.get(name).slot === null);
  const add = () => actAsHost("move", { move: { count: { theme: "", outcomes: Object.fromEntries(outcomes) } } });
  const isUntouched = missing.length === names.length;
  return {
    part: form,
    prompt: isUntouched ? say("count.begin") : say(missing.length ? "count.missing" : "count.done", { names: missing }),
    buttons: [{ label: say("count.add"), isMain: true, isDisabled: missing.length > 0, act: add }],
  };
}

function change(name, facts) {
  Object.assign(outcomes.get(name), facts);
  inTab.set(countedRound, JSON.stringify([...outcomes])); // for a reload, and for an undo of its points
  connection.onchange();
}

function outcomeRow(view, name, names) {
  const own = outcomes.get(name);
  const slots = Array.from({ length: view.rules.slots }, (_, slot) =>
    button(String(slot), () => change(name, { slot }), {
      "aria-pressed": slot === own.slot,
      "data-key": `${name}/${slot}`,
    }),
  );
  const finders = names.filter((other) => other !== name).map((other) => finderButton(view, name, other));
  const group = (key, className, buttons) =>
    element(
      "div",
      { role: "group", className, "aria-label": say(`count.${key}-of`, { name }) },
      element("span", { "aria-hidden": true }, say(`count.${key}`)),
      buttons,
    );
  const tile = deckTiles().find(({ id }) => id === own.tile);
  const face = tile?.picture ? element("img", { src: tile.picture, alt: "" }) : (tile?.text ?? icon("picture"));
  const label = tile?.text ?? say("count.tile-of", { name });
  return element(
    "div",
    { className: "outcome" },
    element("div", { className: "seat" }, discOf(view, name), element("b", { dir: "auto" }, name)),
    group("slot", "", slots),
    view.rules.stones > 0 && group("found", "finders", finders),
    button(face, () => chooseTile(name), {
      className: "its-tile",
      "aria-label": label,
      title: label,
      "data-key": `${name}/tile`,
    }),
  );
}

/** Each tap is one more right stone, and then none again. */
function finderButton(view, name, finder) {
  const { found_by } = outcomes.get(name);
  const count = found_by.filter((each) => each === finder).length;
  const next = count < view.rules.stones ? [...found_by, finder] : found_by.filter((each) => each !== finder);
  return button([discOf(view, finder), count > 1 && String(count)], () => change(name, { found_by: next }), {
    "aria-label": count > 1 ? `${finder} × ${count}` : finder,
    title: finder,
    "aria-pressed": count > 0,
    "data-key": `${name}/by/${finder}`,
  });
}

function chooseTile(name) {
  const { body, close } = openDialog(say("count.tile-of", { name }));
  const own = outcomes.get(name).tile;
  const grid = new TileGrid((tile) => {
    change(name, { tile: tile === own ? null : tile });
    close();
  });
  body.append(grid.element);
  grid.show([own], (id) => ![...outcomes.values()].some(({ tile }) => tile === id));
}
