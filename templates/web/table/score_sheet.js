// Every round's theme and points. The host taps a number, a theme or a name to change it.
import { askText, Dialog, openDialog, typedInto } from "../shared/dialog.js";
import { Disc, html, submitting } from "../shared/drawing.js";
import { say, signed } from "../shared/words.js";
import { actAsHost, pending } from "./actions.js";
import { NotesButton, scoreSheet } from "./remarks.js";
import { LONGEST_NAME, state } from "./state.js";
import { ThemeSearch } from "./theme_search.js";

const MOST_OFFERED = 24;

export function ScoreSheet({ close }) {
  const { host, players, scores } = state.view;
  const rounds = scoreSheet()?.rounds ?? [];
  const Cell = host ? "button" : "div";
  const head = (name, seat) => html`<${Cell} title=${name} onClick=${host && (() => rename(name))}
      aria-label=${host ? say("sheet.rename", { name }) : undefined}>
    <${Disc} seat=${seat} /><span dir="auto">${name}</span><b>${signed(scores[name])}</b>
  <//>`;
  return html`<${Dialog} title=${say("sheet.title")} close=${close} className="score-sheet">
    <div style="--players:${players.length}">
      <div class="points names">${players.map(head)}</div>
      <p class="faint">${say(host ? "sheet.how" : "sheet.ask-host")}</p>
      <ol>${rounds.map((round) => html`<${Round} key=${round.number} round=${round} />`)}</ol>
      ${!state.view.last && html`<p>${say("sheet.empty")}</p>`}
    </div>
  <//>`;
}

export function rename(player) {
  const use = (name) => (name === player ? "" : actAsHost("rename", { player, name }, { isQuiet: true }));
  askText({
    title: say("sheet.rename", { name: player }),
    yes: say("sheet.save"),
    text: player,
    longest: LONGEST_NAME,
    use,
  });
}

/** @param {{round: RoundJson}} props */
function Round({ round: { number, theme, scores } }) {
  const { host, players, kind } = state.view;
  const title = say("last-round", { round: number, theme: theme.text });
  const changeTheme = async () => {
    const text = await openDialog(ThemeSearch, { typed: "" });
    if (text) actAsHost("amend", { round: number, theme: text });
  };
  const changePoints = async (score) => {
    const points = await openDialog(Points, { round: number, score, typed: "" });
    if (points !== undefined && points !== score.points)
      actAsHost("amend", { round: number, points: { [score.name]: points } });
  };
  const cell = (name) => {
    const score = scores.find((each) => each.name === name);
    if (!score) return html`<div />`;
    const waiting = pending("amend").findLast(
      (each) => each.round === number && each.points && Object.hasOwn(each.points, name),
    );
    const points = waiting?.points[name] ?? score.points;
    const counted =
      score.counted !== null &&
      score.counted !== points &&
      html`<small>${say("sheet.counted-short", { points: score.counted })}</small>`;
    if (!host) return html`<div><b>${signed(points)}</b>${counted}</div>`;
    return html`<button aria-label=${say("sheet.points-of", { name, round: number, points })} aria-busy=${Boolean(waiting)}
      onClick=${() => changePoints(score)}><b>${signed(points)}</b>${counted}</button>`;
  };
  return html`<li>
    <div class="theme">
      ${host && kind !== "play" ? html`<button class="plain" dir="auto" onClick=${changeTheme}>${title}</button>` : html`<p dir="auto">${title}</p>`}
      ${host && html`<${NotesButton} round=${number} />`}
    </div>
    <div class="points">${players.map(cell)}</div>
  </li>`;
}

/** The likely numbers are one tap each. @param {{own: {round: number, score: ScoreJson, typed: string}, close: Function}} props */
function Points({ own, close }) {
  const { round, score } = own;
  const { rules, players } = state.view;
  const stones = rules.stones * (players.length - 1);
  const highest = rules.slots - 1 + stones * rules.guess_reward;
  const lowest = Math.max(-stones * rules.guess_penalty, Math.min(0, highest + 1 - MOST_OFFERED));
  const offered = Array.from({ length: Math.min(highest - lowest + 1, MOST_OFFERED) }, (_, index) => lowest + index);
  return html`<${Dialog} title=${say("sheet.points-title", { name: score.name, round })} close=${close} className="small">
    <div class="stack">
      ${score.counted !== null && html`<p>${say("sheet.counted", { sum: score.sum.split(/ → (?=[^)]*$)/)[0] })}</p>`}
      <div class="numbers">
        ${offered.map((points) => html`<button aria-pressed=${points === score.points} onClick=${() => close(points)}>${signed(points)}</button>`)}
      </div>
      <form class="other-number" onSubmit=${submitting(() => close(Number(own.typed)))}>
        <input type="number" min="-9999" max="9999" required aria-label=${say("sheet.other")} placeholder=${say("sheet.other")}
          value=${own.typed} onInput=${typedInto(own, "typed")} />
        <button>${say("sheet.save")}</button>
      </form>
    </div>
  <//>`;
}
