// The players, with their totals.
import { classes, Disc, html } from "../shared/drawing.js";
import { say, signed } from "../shared/words.js";
import { revealProgress } from "./reveal.js";
import { state } from "./state.js";

const MOST_IN_ONE_ROW = 4; // on a phone

/** @param {SeatJson} seat */
function seatState(seat) {
  if (seat.hasLeft) return say("seat.left");
  if (seat.isBot) return say("seat.bot");
  if (seat.isOpen) return say("seat.open");
  if (seat.name === state.view.you?.name) return say("seat.you");
  return seat.isAway ? say("seat.away") : "";
}

/** @param {{seat: SeatJson, index: number, children: unknown}} props */
export function SeatRow({ seat, index, children }) {
  return html`<li class="seat">
    <${Disc} seat=${index} />
    <span class="who"><b dir="auto">${seat.name}</b><small>${seatState(seat)}</small></span>
    ${children}
  </li>`;
}

/** The points of owners who are not revealed yet are held back. */
export function Scores() {
  const { view } = state;
  if (!view || view.phase === "lobby") return null;
  const { unrevealed, isOnShow } = revealProgress();
  const count = view.seats.length;
  const rows = view.seats.map((seat, index) => {
    const total = view.scores[seat.name] - (unrevealed.find(({ name }) => name === seat.name)?.points ?? 0);
    const kinds = classes({ player: true, waited: view.waiting.includes(seat.name) && !isOnShow, gone: seat.hasLeft });
    return html`<li class=${kinds}>
      <${Disc} seat=${index} />
      <span class="who"><b class="name" dir="auto">${seat.name}</b>${seatState(seat) && html`<small>${seatState(seat)}</small>`}</span>
      <b class="total">${signed(total)}</b>
    </li>`;
  });
  return html`<aside id="scores" aria-label=${say("scores")}>
    <ol style="--columns:${count > MOST_IN_ONE_ROW ? Math.ceil(count / 2) : count}">${rows}</ol>
  </aside>`;
}
