// A player is a colour and a shape; and the scores.
import { byId, classes, element, fill, svg } from "../shared/dom.js";
import { say } from "../shared/words.js";

const MOST_NAMED_ON_A_PHONE = 4;

export function disc(index) {
  return svg("svg", { class: "disc", "aria-hidden": true }, svg("use", { href: `#disc-${index}` }));
}

export function discOf(view, name) {
  return disc(view.players.indexOf(name));
}

export function seated(view) {
  return view.seats.filter((seat) => !seat.hasLeft).map((seat) => seat.name);
}

export function seatState(view, seat) {
  if (seat.hasLeft) return say("seat.left");
  if (seat.isBot) return say("seat.bot");
  if (seat.isOpen) return say("seat.open");
  if (seat.name === view.you?.name) return say("seat.you");
  return seat.isAway ? say("seat.away") : "";
}

/** The points of owners who are not revealed yet are held back. */
export function showScores(view, progress) {
  const list = byId("scores");
  list.hidden = !view || view.phase === "lobby";
  if (list.hidden) return;
  const rows = view.seats.map((seat) => ({
    name: seat.name,
    total: view.scores[seat.name] - (progress.unrevealed.find(({ name }) => name === seat.name)?.points ?? 0),
    state: seatState(view, seat),
    isWaited: view.waiting.includes(seat.name) && !progress.isOnShow,
    hasLeft: seat.hasLeft,
  }));
  list.classList.toggle("crowded", rows.length > MOST_NAMED_ON_A_PHONE);
  fill(list, rows, () => element("ol", {}, rows.map(playerRow)));
}

function playerRow({ name, total, state, isWaited, hasLeft }, index) {
  return element(
    "li",
    { className: classes({ player: true, waited: isWaited, gone: hasLeft }) },
    disc(index),
    element(
      "span",
      { className: "who" },
      element("b", { className: "name", dir: "auto" }, name),
      state && element("small", {}, state),
    ),
    element("b", { className: "total" }, String(total).replace("-", "−")),
  );
}
