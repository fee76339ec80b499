// The end of a game: the winner, the chart, the results, and another game.
import { Disc, download, html, redraw } from "../shared/drawing.js";
import { say, signed } from "../shared/words.js";
import { actAsHost, pending } from "./actions.js";
import { ask } from "./address.js";
import { showRefusal } from "./connection.js";
import { LastRound } from "./referee.js";
import { Room, rem } from "./room.js";
import { hostMay, seatOf, state } from "./state.js";

/** @returns {import("./frame.js").Scene} */
export function endingScene() {
  const { verdict, winners, kind, last } = state.view;
  const again = (label, facts, isMain) =>
    hostMay("again")
      ? { label: say(label), isMain, isBusy: pending("again").length > 0, act: () => actAsHost("again", facts) }
      : null;
  const chart = (width, height) =>
    html`<${Chart} width=${Math.min(width, 46 * rem())} height=${Math.max(150, height)} />`;
  return {
    main: html`<div class="ending">
      <h2 dir="auto">${winners.map((name) => html`<${Disc} seat=${seatOf(name)} />${" "}`)}${verdict}</h2>
      ${last && html`<${Room} draw=${chart} />`}
      ${last && kind !== "play" && html`<${LastRound} />`}
    </div>`,
    title: say("ending.title"),
    kicker: say("ending.rounds", { count: last?.number ?? 0 }),
    prompt: say(hostMay("again") ? "ending.again-question" : "ending.thanks"),
    buttons: [
      last && { label: say("ending.results"), isBusy: state.isFetchingResults, act: fetchResults },
      again("ending.other-seats", { lobby: true }, false),
      again("ending.again", {}, true),
    ],
  };
}

async function fetchResults() {
  if (state.isFetchingResults) return;
  state.isFetchingResults = true;
  const reply = await ask("_/results", { ms: 120_000 });
  state.isFetchingResults = false;
  redraw();
  if (reply?.status !== 200) return showRefusal(reply?.refusal ?? say("no-answer"));
  download(URL.createObjectURL(reply.content), reply.content.type.includes("pdf") ? "results.pdf" : "results.html");
}

/** Each player's total after each round. */
function Chart({ width, height }) {
  const unit = rem();
  const rounds = state.view.last.number;
  const lines = state.view.totals.map((totals) => [0, ...totals]);
  const [low, high] = [Math.min(...lines.flat()), Math.max(1, ...lines.flat())];
  const x = (round) => 2.4 * unit + ((width - (3.2 + 0.35 * lines.length) * unit) * round) / rounds;
  const y = (total) => height - 1.9 * unit - ((height - 3.1 * unit) * (total - low)) / (high - low);
  const text = (content, left, top, anchor) => html`<text x=${left} y=${top} text-anchor=${anchor}>${content}</text>`;
  const level = (
    total,
  ) => html`<path d="M${x(0)} ${y(total)}H${width - unit}" style="stroke:var(${total ? "--sky" : "--steel"})" />
    ${text(signed(total), x(0) - 0.4 * unit, y(total) + 0.3 * unit, "end")}`;
  const line = (
    totals,
    seat,
  ) => html`<polyline points=${totals.map((total, round) => `${x(round)},${y(total)}`).join(" ")}
    style="fill:none;stroke:var(--seat-${seat});stroke-width:${0.2 * unit};stroke-linejoin:round" />`;
  // Equal totals stand a little apart, so that neither hides the other.
  const disc = (totals, seat) => {
    const equals = lines.slice(0, seat).filter((other) => other.at(-1) === totals.at(-1)).length;
    return html`<use href="#disc-${seat}" x=${x(totals.length - 1) + (equals - 1) * 0.7 * unit} y=${y(totals.at(-1)) - 0.7 * unit}
      width=${1.4 * unit} height=${1.4 * unit} />`;
  };
  return html`<svg class="chart" width=${width} height=${height} role="img" aria-label=${say("ending.chart")}>
    ${steps(low, high, height / (2.6 * unit)).map(level)}
    ${steps(1, rounds, width / (3 * unit)).map((round) => text(round, x(round), height - 0.5 * unit, "middle"))}
    ${text(say("ending.round"), 0.5 * unit, height - 0.5 * unit, "start")}
    ${lines.map(line)}
    ${lines.map(disc)}
  </svg>`;
}

/** Round numbers from `low` to `high`, and no more than `most` of them. */
function steps(low, high, most) {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => (high - low) / each <= most) ?? 10_000;
  const values = [];
  for (let value = Math.ceil(low / step) * step; value <= high; value += step) values.push(value);
  return values;
}
