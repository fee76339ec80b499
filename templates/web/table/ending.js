// The end of a game: the winner, the chart, the results, and another game.
import { download, element, fill, svg } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { actAsHost, connection, request } from "./connection.js";
import { lastRoundPanel } from "./last_round.js";
import { discOf } from "./players.js";
import { rem, room } from "./tile.js";

const [heading, figure, lastRound] = [element("h2", { dir: "auto" }), element("div"), element("div")];
const main = element("div", { className: "ending" }, heading, figure, lastRound);

export function endingScene(view) {
  const mayAgain = view.host?.may.includes("again");
  const isRefereed = view.kind !== "play" && view.last;
  fill(heading, view.verdict, () => [view.winners.flatMap((name) => [discOf(view, name), " "]), view.verdict]);
  fill(lastRound, [isRefereed, view.rated], () => isRefereed && lastRoundPanel(view));
  const fit = () => {
    const { width, height } = room();
    const spare = height - heading.offsetHeight - lastRound.offsetHeight - 1.1 * rem();
    const size = [Math.min(width, 46 * rem()), Math.max(150, Math.floor(spare))];
    fill(figure, [view.rounds, size], () => view.rounds.length > 0 && chart(view, ...size));
  };
  return {
    main,
    fit,
    title: say("ending.title"),
    kicker: say("ending.rounds", { count: view.rounds.length }),
    prompt: say(mayAgain ? "ending.again-question" : "ending.thanks"),
    buttons: [
      { label: say("ending.results"), act: fetchResults },
      mayAgain &&
        view.kind === "play" && { label: say("ending.other-seats"), act: () => actAsHost("again", { lobby: true }) },
      mayAgain && { label: say("ending.again"), isMain: true, act: () => actAsHost("again") },
    ],
  };
}

async function fetchResults(button) {
  if (button.getAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", true);
  const reply = await request("_/results", { secret: connection.key ?? connection.token, ms: 120_000 });
  button.removeAttribute("aria-busy");
  if (reply?.status !== 200) return connection.onrefusal(reply?.refusal ?? say("no-answer"));
  download(reply.content, reply.content.type.includes("pdf") ? "results.pdf" : "results.html");
}

/** Each player's total after each round. */
function chart(view, width, height) {
  const unit = rem();
  const lines = view.players.map((name) => {
    const totals = [0];
    for (const { points } of view.rounds) if (Object.hasOwn(points, name)) totals.push(totals.at(-1) + points[name]);
    return totals;
  });
  const [low, high] = [Math.min(...lines.flat()), Math.max(1, ...lines.flat())];
  const x = (round) => 2.4 * unit + ((width - (3.2 + 0.35 * lines.length) * unit) * round) / view.rounds.length;
  const y = (total) => height - 1.9 * unit - ((height - 3.1 * unit) * (total - low)) / (high - low);
  const text = (content, left, top, anchor) => svg("text", { x: left, y: top, "text-anchor": anchor }, String(content));
  const levels = steps(low, high, height / (2.6 * unit)).flatMap((total) => [
    svg("path", { d: `M${x(0)} ${y(total)}H${width - unit}`, stroke: total ? "#e4f0f6" : "#7d8aa0" }),
    text(total, x(0) - 0.4 * unit, y(total) + 0.3 * unit, "end"),
  ]);
  const rounds = steps(1, view.rounds.length, width / (3 * unit)).map((round) =>
    text(round, x(round), height - 0.5 * unit, "middle"),
  );
  const paths = lines.map((totals, seat) =>
    svg("polyline", {
      points: totals.map((total, round) => `${x(round)},${y(total)}`).join(" "),
      style: `fill:none;stroke:var(--seat-${seat});stroke-width:${0.2 * unit};stroke-linejoin:round`,
    }),
  );
  // Equal totals stand a little apart, so that neither hides the other.
  const discs = lines.map((totals, seat) => {
    const equals = lines.slice(0, seat).filter((other) => other.at(-1) === totals.at(-1)).length;
    const [left, top] = [x(totals.length - 1) + (equals - 1) * 0.7 * unit, y(totals.at(-1)) - 0.7 * unit];
    return svg("use", { href: `#disc-${seat}`, x: left, y: top, width: 1.4 * unit, height: 1.4 * unit });
  });
  const label = say("ending.chart");
  const caption = text(say("ending.round"), 0.5 * unit, height - 0.5 * unit, "start");
  return svg(
    "svg",
    { class: "chart", width, height, role: "img", "aria-label": label },
    levels,
    rounds,
    caption,
    paths,
    discs,
  );
}

/** Round numbers from `low` to `high`, and no more than `most` of them. */
function steps(low, high, most) {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => (high - low) / each <= most) ?? 10_000;
  const values = [];
  for (let value = Math.ceil(low / step) * step; value <= high; value += step) values.push(value);
  return values;
}
