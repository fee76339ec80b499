// The board. Rows with tiles get the room that empty ones can spare, and a tile that moves is seen to move.
import { element, fill, icon } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { discOf } from "./players.js";
import { drawTile, rem, room } from "./tile.js";

const TOUCH_PX = 44;
const SMALLEST_UNTOUCHED_PX = 22;
const MOVE_MS = 550;

export const tower = element("div", { className: "tower" });
const buttons = new Map();
let drawnBoard = "";

/**
 * `taps` has what can be tapped: `ids`, `chosen` and `ontap`. `marks` may give a tile `own`, `way` or `owner`.
 * `below` is the height to keep free under it.
 */
export function showTower(view, { taps = null, marks = {}, below = 0 } = {}) {
  const board = JSON.stringify(view.board);
  const before = board !== drawnBoard && new Map([...buttons].map(([id, tile]) => [id, tile.getBoundingClientRect()]));
  const laid = view.board.flat();
  for (const id of buttons.keys()) if (!laid.includes(id)) buttons.delete(id);
  for (const id of laid) if (!buttons.has(id)) buttons.set(id, element("button", { type: "button", "data-key": id }));
  fill(tower, view.board, () => view.board.map(slotRow).reverse());
  const shaft = tower.querySelector(".number").offsetWidth;
  const { width, height } = room();
  const { gap, sizes } = layOut(
    view.board,
    width - shaft,
    height - below,
    shaft,
    taps ? TOUCH_PX : SMALLEST_UNTOUCHED_PX,
  );
  tower.style.setProperty("--gap", `${gap}px`);
  for (const [slot, ids] of view.board.entries()) {
    for (const id of ids) drawOne(view, id, slot, sizes[slot], taps, { ...wayOf(view, id), ...marks[id] });
  }
  drawnBoard = board;
  if (!before) return;
  buttons.get(view.moves[0]?.up)?.scrollIntoView({ block: "nearest" });
  glide(before);
}

function slotRow(ids, slot) {
  return element(
    "div",
    { className: "slot", role: "group", "aria-label": say("slot", { slot }) },
    element("b", { className: "number", "aria-hidden": true }, element("span", {}, String(slot))),
    element(
      "div",
      { className: "laid" },
      ids.map((id) => buttons.get(id)),
    ),
  );
}

function wayOf(view, id) {
  const [last] = view.moves;
  return { way: (last?.up === id && "up") || (last?.down === id && "down") || null };
}

function drawOne(view, id, slot, [width, height], taps, { own, way, owner }) {
  const target = buttons.get(id);
  const stones = view.stones.filter((stone) => stone.tile === id).map((stone) => stone.colour);
  drawTile(target, view.tiles[id], width, height, [stones, own, way, owner], () => [
    way && arrow(way),
    element(
      "span",
      { className: "stones" },
      stones.map((colour) => element("span", {}, discOf(view, colour))),
    ),
    (own || owner) && element("span", { className: "yours" }, owner ?? say("yours")),
  ]);
  const described = [view.tiles[id].text, say("slot", { slot }), own && say("yours"), owner];
  target.ariaLabel = [...described, ...stones.map((name) => say("stone-of", { name }))].filter(Boolean).join(", ");
  target.disabled = !taps?.ids.includes(id);
  target.onclick = () => taps.ontap(id);
  target.classList.toggle("own", Boolean(own));
  target.classList.toggle("dim", Boolean(taps?.ids.length) && target.disabled && !owner);
  if (target.disabled) target.removeAttribute("aria-pressed");
  else target.setAttribute("aria-pressed", taps.chosen.includes(id));
}

function arrow(way) {
  const made = icon(way);
  made.classList.add("way", way);
  return made;
}

/** The largest tiles with which the tower fits, but none too small to tap: then the page scrolls. */
function layOut(board, width, height, shaft, smallest) {
  const gap = Math.max(6, Math.round(0.4 * rem()));
  const emptyRow = Math.max(16, shaft * 0.42);
  for (let unit = Math.floor(Math.min(height / 4.2, 6.5 * rem())); ; unit -= 1) {
    const rows = board.map((ids) => rowOf(ids.length, Math.max(unit, smallest), width - 1, gap));
    const needed = rows.reduce(
      (sum, { lines, size }, slot) =>
        sum + Math.max(lines * (size[1] + gap), slot === board.length - 1 ? shaft * 0.9 : emptyRow),
      0,
    );
    if (needed <= height || unit <= smallest) return { gap, sizes: rows.map(({ size }) => size) };
  }
}

/** A few tiles lie side by side with their labels beside them; more stand with their labels beneath. */
function rowOf(count, unit, width, gap) {
  if (count * (2.1 * unit + gap) <= width) {
    return { lines: Math.min(count, 1), size: [Math.floor(Math.min(3.8 * unit, width / count - gap)), unit] };
  }
  const lines = Math.ceil(count / Math.max(1, Math.floor(width / (1.3 * unit + gap))));
  const each = Math.min(1.7 * unit, width / Math.ceil(count / lines) - gap);
  return { lines, size: [Math.floor(each), Math.floor(1.45 * unit)] };
}

function glide(before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [id, tile] of buttons) {
    const [from, to] = [before.get(id), tile.getBoundingClientRect()];
    const start = from?.width
      ? { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.height / to.height})` }
      : { opacity: 0 };
    tile.animate([start, { transform: "none", opacity: 1 }], { duration: MOVE_MS, easing: "ease-in-out" });
  }
}

/** The last comparison and the stones since, in words. */
export function saidMoves(view, most = Infinity) {
  const label = (id) => view.tiles[id].text;
  const sentences = view.moves.map(({ by, up, down, tile }) =>
    up
      ? say("said.compare", { name: by, up: label(up), down: label(down) })
      : say("said.guess", { name: by, tile: label(tile), suspect: view.suspect }),
  );
  return [sentences[0], ...sentences.slice(1).slice(-most)].join(" ");
}

/** The tiles that may be tapped for a comparison, once `first` has been. */
export function comparableWith(view, first) {
  if (!first) return view.comparable;
  return view.comparable.includes(first) ? view.board.find((ids) => ids.includes(first)) : [];
}
