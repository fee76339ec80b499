// The referee of a table that has printed tiles. Each round is counted at its end, or followed move by move.
import { Disc, html } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { actAsHost, pending } from "./actions.js";
import { countingScene } from "./counting.js";
import { followingScene, layingScene } from "./following.js";
import { DropVote, NotesButton, Stars } from "./remarks.js";
import { note, noted, seatOf, state } from "./state.js";

/** @returns {import("./frame.js").Scene} */
export function refereeScene() {
  const { view } = state;
  const isLaid = view.phase !== "lay";
  const way = noted(isLaid ? `way/${view.round}` : "way") ?? (isLaid ? "follow" : "count");
  if (way === "follow" && isLaid) return { ...followingScene(), theme: view.theme };
  const scene = way === "count" ? countingScene() : layingScene();
  const ways = ["count", "follow"].map(
    (each) =>
      html`<button aria-pressed=${each === way} onClick=${() => chooseWay(each)}>${say(`referee.${each}`)}</button>`,
  );
  const another = {
    label: say("referee.another-theme"),
    isBusy: pending("theme").length > 0,
    act: () => actAsHost("theme"),
  };
  return {
    ...scene,
    main: html`<div>${!isLaid && view.last && html`<${LastRound} />`}<div class="ways">${ways}</div>${scene.main}</div>`,
    theme: view.theme,
    buttons: [!isLaid && another, ...scene.buttons],
  };
}

/** Once the tiles are laid, it holds only for this round: the table has lost track of it. */
export function chooseWay(way) {
  const { phase, round } = state.view;
  note(`way/${round}`, phase === "lay" ? null : way);
  if (phase === "lay") note("way", way);
}

/** The sums of the round just played, and the table's votes and notes on it. */
export function LastRound() {
  const { last, votes } = state.view;
  return html`<section class="last-round">
    <div>
      <p>${say("last-round", { round: last.number, theme: last.theme.text })}</p>
      <ul>${last.scores.map(({ name, sum }) => html`<li><${Disc} seat=${seatOf(name)} /> <bdi>${name}</bdi> <b>${sum}</b></li>`)}</ul>
    </div>
    <div class="remarks"><${Stars} votes=${votes} /><${DropVote} /><${NotesButton} round=${last.number} /></div>
  </section>`;
}
