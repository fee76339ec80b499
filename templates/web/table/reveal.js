// The end of a round: whose tile was whose, one by one, with the sums.
import { classes, Disc, html, redraw } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { Room, rem } from "./room.js";
import { seatOf, state } from "./state.js";
import { Tile } from "./tile.js";

const STEP_MS = 1300;
const LINGER_MS = 4500;

const lowestFirst = () => [...state.view.last.scores].sort((a, b) => a.slot - b.slot);

/** Whose points are still to come, and whether the round's end is still on show. */
export function revealProgress() {
  const { view, reveal } = state;
  const round = `${view.game}/${view.last?.number}`;
  if (round !== reveal.round) reveal.beganAt = reveal.round && view.kind === "play" ? performance.now() : -Infinity;
  reveal.round = round;
  clearTimeout(reveal.timer);
  if (!view.last || view.board.flat().length) return { unrevealed: [], isOnShow: false };
  const scores = lowestFirst();
  const ms = performance.now() - reveal.beganAt;
  const end = scores.length * STEP_MS + LINGER_MS;
  if (ms < end) reveal.timer = setTimeout(redraw, STEP_MS - (ms % STEP_MS) + 5);
  return { unrevealed: scores.slice(Math.min(scores.length, ms / STEP_MS)), isOnShow: ms < end };
}

/** @returns {import("./frame.js").Scene} */
export function revealScene({ hasCaption = false } = {}) {
  const { last, tiles } = state.view;
  const scores = lowestFirst();
  const known = scores.length - revealProgress().unrevealed.length;
  const draw = (width, height) => {
    const isList = width < 36 * rem();
    const size = isList ? [112, 46] : cardSize(scores.length, width, height - (hasCaption ? 3 * rem() : 0));
    return html`<div class="reveal">
      ${hasCaption && html`<h2>${say("last-round", { round: last.number, theme: last.theme.text })}</h2>`}
      <ol class=${classes({ owners: true, list: isList })} style="--w:${size[0]}px">
        ${scores.map((score, index) => html`<${Owner} score=${score} size=${size} isSecret=${index >= known} />`)}
      </ol>
    </div>`;
  };
  const latest = scores[known - 1];
  return {
    main: html`<${Room} draw=${draw} />`,
    theme: last.theme,
    kicker: say("round-over", { round: last.number }),
    said: latest?.tile ? say("said.owner", { tile: tiles[latest.tile].text, name: latest.name }) : say("whose"),
  };
}

function cardSize(count, width, height) {
  const beside = (lines) => width / Math.ceil(count / lines) - 2.2 * rem();
  const side = (lines) => Math.min(10 * rem(), beside(lines), height / lines - 7.2 * rem());
  const lines = side(1) >= side(2) ? 1 : 2;
  const tall = Math.max(64, Math.floor(side(lines)));
  return [Math.floor(Math.max(tall, Math.min(beside(lines), 7.5 * rem()))), tall];
}

/** @param {{score: ScoreJson, size: number[], isSecret: boolean}} props */
function Owner({ score: { name, tile, slot, foundBy, sum }, size: [width, height], isSecret }) {
  const how = foundBy.length ? say("found-by", { names: [...new Set(foundBy)] }) : say("not-found");
  return html`<li class=${classes({ owner: true, secret: isSecret })}>
    <${Tile} tag="div" tile=${state.view.tiles[tile]} width=${width} height=${height} />
    <div class="about">
      <b class="name" dir="auto"><${Disc} seat=${seatOf(name)} /> ${name}</b>
      <b class="sum">${sum}</b>
      <small>${[say("slot", { slot }), state.view.rules.stones > 0 && how].filter(Boolean).join(" · ")}</small>
    </div>
  </li>`;
}
