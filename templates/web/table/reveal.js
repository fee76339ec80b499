// The end of a round: whose tile was whose, one by one, with the sums.
import { classes, element, fill, iconButton } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { connection } from "./connection.js";
import { discOf } from "./players.js";
import { drawTile, rem, room } from "./tile.js";

const STEP_MS = 1300;
const LINGER_MS = 4500;
let seen;
let beganAt = -Infinity;
let timer;

const lowestFirst = (view) => view.last.scores.toSorted((a, b) => a.slot - b.slot);

/** Whose points are still to come, and whether the round's end is still on show. */
export function revealProgress(view) {
  const round = `${view.game}/${view.last?.number}`;
  if (round !== seen) beganAt = seen && view.kind === "play" ? performance.now() : -Infinity;
  seen = round;
  clearTimeout(timer);
  if (!view.last || view.board.flat().length) return { unrevealed: [], isOnShow: false };
  const scores = lowestFirst(view);
  const ms = performance.now() - beganAt;
  const end = scores.length * STEP_MS + LINGER_MS;
  if (ms < end) timer = setTimeout(connection.onchange, STEP_MS - (ms % STEP_MS) + 5);
  return { unrevealed: scores.slice(Math.min(scores.length, ms / STEP_MS)), isOnShow: ms < end };
}

const panel = element("div", { className: "reveal" });
const caption = element("h2");
const owners = element("ol", { className: "owners" });
const beneath = element("div");
panel.append(caption, owners, beneath);

/** `rate` sends a vote, on a page that has one. */
export function revealScene(view, { hasCaption = false, rate = null } = {}) {
  const { unrevealed } = revealProgress(view);
  const scores = lowestFirst(view);
  caption.hidden = !hasCaption;
  caption.textContent = say("last-round", { round: view.last.number, theme: view.last.theme.text });
  fill(beneath, [view.rated, Boolean(rate)], () => rate && ratingPanel(view, rate));
  const fit = () => {
    const { width, height } = room();
    const isList = width < 36 * rem();
    const size = isList ? [112, 46] : cardSize(scores.length, width, height - (hasCaption || rate ? 3 * rem() : 0));
    owners.classList.toggle("list", isList);
    owners.style.setProperty("--w", `${size[0]}px`);
    fill(owners, [scores, view.tiles[scores[0].tile], size], () => scores.map((score) => ownerCard(view, score, size)));
    for (const [index, card] of [...owners.children].entries()) {
      card.className = classes({ owner: true, secret: index >= scores.length - unrevealed.length });
    }
  };
  const latest = scores[scores.length - unrevealed.length - 1];
  return {
    main: panel,
    fit,
    theme: view.last.theme,
    kicker: say("round-over", { round: view.last.number }),
    said: latest?.tile ? say("said.owner", { tile: view.tiles[latest.tile].text, name: latest.name }) : say("whose"),
  };
}

function cardSize(count, width, height) {
  const beside = (lines) => width / Math.ceil(count / lines) - 2.2 * rem();
  const side = (lines) => Math.min(10 * rem(), beside(lines), height / lines - 7.2 * rem());
  const lines = side(1) >= side(2) ? 1 : 2;
  const tall = Math.max(64, Math.floor(side(lines)));
  return [Math.floor(Math.max(tall, Math.min(beside(lines), 7.5 * rem()))), tall];
}

function ownerCard(view, { name, tile, slot, foundBy, sum }, size) {
  const how = foundBy.length ? say("found-by", { names: [...new Set(foundBy)] }) : say("not-found");
  return element(
    "li",
    {},
    drawTile(element("div"), view.tiles[tile], ...size),
    element(
      "div",
      { className: "about" },
      element("b", { className: "name", dir: "auto" }, discOf(view, name), " ", name),
      element("b", { className: "sum" }, sum),
      element("small", {}, [say("slot", { slot }), view.rules.stones > 0 && how].filter(Boolean).join(" · ")),
    ),
  );
}

/** A seat has one vote, which it can change. On the referee's page each tap is one more. */
export function ratingPanel(view, rate) {
  const { round, votes } = view.rated;
  // A player's later vote replaces the first. At a referee's page, each tap is another person's.
  const latest = (view.you && votes.at(-1)) || 0;
  const stars = [1, 2, 3, 4, 5].map((count) =>
    iconButton("star", say("stars", { count }), () => rate({ stars: count, round }), {
      className: classes({ plain: true, lit: count <= latest }),
      "aria-pressed": count === latest,
    }),
  );
  const question =
    view.you || !votes.length ? say("rate") : say("votes", { count: votes.length, stars: votes.join(", ") });
  return element(
    "div",
    { className: "rating" },
    element("span", {}, question),
    element("div", { className: "stars", role: "group", "aria-label": say("rate") }, stars),
  );
}
