// The board. Rows with tiles get the room that empty ones can spare, and a tile that moves is seen to move.
import { Component, Disc, html, Icon } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { Room, rem } from "./room.js";
import { seatOf, state } from "./state.js";
import { Tile } from "./tile.js";

const TOUCH_PX = 44;
const SMALLEST_UNTOUCHED_PX = 22;
const MOVE_MS = 550;

/** `taps` has what can be tapped: `ids`, `chosen` and `ontap`. `owners` has a name for some tiles, and `own` is one's own. */
export function Tower({ taps = null, owners = {}, own = null }) {
  const draw = (width, height) =>
    html`<${Slots} ...${{ width, height, taps, owners, own }} board=${state.view.board} />`;
  return html`<${Room} draw=${draw} />`;
}

class Slots extends Component {
  tiles() {
    return [...this.base.querySelectorAll("[data-tile]")];
  }

  getSnapshotBeforeUpdate({ board }) {
    const hasMoved = JSON.stringify(board) !== JSON.stringify(this.props.board);
    return hasMoved ? new Map(this.tiles().map((tile) => [tile.dataset.tile, tile.getBoundingClientRect()])) : null;
  }

  componentDidUpdate(_props, _state, before) {
    if (!before) return;
    this.tiles()
      .find((tile) => tile.dataset.tile === state.view.moves[0]?.up)
      ?.scrollIntoView({ block: "nearest" });
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const tile of this.tiles()) {
      const [from, to] = [before.get(tile.dataset.tile), tile.getBoundingClientRect()];
      const start = from
        ? { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.height / to.height})` }
        : { opacity: 0 };
      tile.animate([start, { transform: "none", opacity: 1 }], { duration: MOVE_MS, easing: "ease-in-out" });
    }
  }

  render({ board, width, height, taps, owners, own }) {
    const [part, most] = board.length < 10 ? [0.09, 4.2] : [0.05, 2.4];
    const shaft = Math.round(Math.max(30, Math.min(part * Math.min(innerWidth, innerHeight), most * rem())));
    const { gap, sizes } = layOut(board, width - shaft, height, shaft, taps ? TOUCH_PX : SMALLEST_UNTOUCHED_PX);
    const rows = board.map(
      (ids, slot) => html`<div class="slot" role="group" aria-label=${say("slot", { slot })}>
        <b class="number" aria-hidden="true"><span>${slot}</span></b>
        <div class="laid">${ids.map((id) => html`<${LaidTile} key=${id} ...${{ id, slot, taps }} size=${sizes[slot]} owner=${owners[id]} isOwn=${id === own} />`)}</div>
      </div>`,
    );
    return html`<div class="tower" style="--gap:${gap}px;--shaft:${shaft}px">${rows.reverse()}</div>`;
  }
}

function LaidTile({ id, slot, size: [width, height], taps, owner, isOwn }) {
  const { view } = state;
  const way = ["up", "down"].find((each) => view.moves[0]?.[each] === id);
  const colours = view.stones.filter((stone) => stone.tile === id).map((stone) => stone.colour);
  const canTap = Boolean(taps?.ids.includes(id));
  const described = [
    view.tiles[id].text,
    say("slot", { slot }),
    isOwn && say("yours"),
    owner,
    ...colours.map((name) => say("stone-of", { name })),
  ];
  return html`<${Tile} tile=${view.tiles[id]} width=${width} height=${height} data-tile=${id}
      kinds=${{ own: isOwn, dim: taps?.ids.length && !canTap && !owner }} aria-label=${described.filter(Boolean).join(", ")}
      aria-pressed=${canTap ? taps.chosen.includes(id) : undefined} disabled=${!canTap} onClick=${() => taps.ontap(id)}>
    ${way && html`<${Icon} name=${way} className="way ${way}" />`}
    <span class="stones">${colours.map((name) => html`<span><${Disc} seat=${seatOf(name)} /></span>`)}</span>
    ${(isOwn || owner) && html`<span class="yours">${owner ?? say("yours")}</span>`}
  <//>`;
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

/** The last comparison and at most so many of the stones since, in words. */
export function saidMoves(most) {
  const { view } = state;
  const label = (id) => view.tiles[id].text;
  const sentences = view.moves.map(({ by, up, down, tile }) =>
    up
      ? say("said.compare", { name: by, up: label(up), down: label(down) })
      : say("said.guess", { name: by, tile: label(tile), suspect: view.suspect }),
  );
  return [sentences[0], ...sentences.slice(1).slice(-most)].join(" ");
}

/** The tiles that may be tapped for a comparison, once `first` has been. */
export function comparableWith(first) {
  const { comparable, board } = state.view;
  if (!first) return comparable;
  return comparable.includes(first) ? board.find((ids) => ids.includes(first)) : [];
}
