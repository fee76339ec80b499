// Votes on a theme, and notes on a theme or a tile.
import { confirmed, Dialog, openDialog } from "../shared/dialog.js";
import { classes, html, Icon, IconButton, redraw, submitting } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { act, actAsHost, pending } from "./actions.js";
import { deckCards, fetched } from "./connection.js";
import { note, noted, state } from "./state.js";

const MOST_LISTED = 8;

/** @returns {SheetJson | null} */
export function scoreSheet() {
  const { revision, language } = state.view;
  return fetched("_/sheet", [revision, language]);
}

/**
 * A seat has one vote, which it can change. On the referee's page each tap is another person's.
 * @param {{votes: VotesJson}} props
 */
export function Stars({ votes: { game, round, stars } }) {
  const isSeat = Boolean(state.view.you);
  const waiting = pending("rate").filter((each) => each.game === game && each.round === round);
  const own = isSeat ? (waiting.at(-1)?.stars ?? stars.at(-1)) : 0;
  const listed = [stars.length > MOST_LISTED && "…", ...stars.slice(-MOST_LISTED)].filter(Boolean).join(" ");
  const sofar = !isSeat && stars.length ? say("votes", { count: stars.length, stars: listed }) : say("rate");
  const star = (
    count,
  ) => html`<${IconButton} name="star" label=${say("stars", { count })} class=${classes({ plain: true, lit: count <= own })}
    data-repeats aria-pressed=${count === own} aria-busy=${waiting.some((each) => each.stars === count)}
    onClick=${() => (isSeat ? act : actAsHost)("rate", { stars: count, game, round })} />`;
  return html`<div class="rating">
    <span role="status">${sofar}</span>
    <div class="stars" role="group" aria-label=${say("rate")}>${[1, 2, 3, 4, 5].map(star)}</div>
  </div>`;
}

/** Takes back the referee's latest vote on the round. */
export function DropVote() {
  const latest = state.view.host.votes.findLast(({ round }) => round === state.view.votes.round);
  return html`<${IconButton} name="undo" label=${say("notes.drop-last-vote")} disabled=${!latest}
    onClick=${() => actAsHost("reword", { note: latest.id, text: "" })} />`;
}

export function NotesButton({ round }) {
  const count = state.view.host.notes.filter((each) => each.round === round).length;
  return html`<button class="notes-button" aria-busy=${pending("note").length > 0} onClick=${() => openDialog(Notes, { round })}>
    ${noted(`note/${round}`)?.text ? say("referee.finish-note") : count ? say("referee.notes", { count }) : say("referee.note")}
  </button>`;
}

/** What is typed is kept until the table has accepted it. */
function Notes({ own: { round }, close }) {
  const name = `note/${round}`;
  const draft = noted(name) ?? { text: "", tile: "", id: null };
  const change = (facts) => note(name, { ...draft, ...facts });
  const save = async () => {
    const { text, tile, id } = draft;
    note(name, null);
    const refusal = await (id
      ? actAsHost("reword", { note: id, text })
      : actAsHost("note", { text, round, tile: tile || null }));
    if (refusal && !noted(name)?.text) note(name, { ...draft, id: null });
    redraw();
  };
  const remove = async (id, text) =>
    (await confirmed(say("notes.delete-title"), text, say("notes.delete-title"))) &&
    actAsHost("reword", { note: id, text: "" });
  const votes = state.view.host.votes.filter((each) => each.round === round);
  const vote = ({ id, stars }) => html`<button key=${id} aria-label=${say("notes.drop-vote", { count: stars })}
    onClick=${() => actAsHost("reword", { note: id, text: "" })}>${stars}<${Icon} name="star" /></button>`;
  const notes = state.view.host.notes.filter((each) => each.round === round);
  const waiting = pending("note").filter(
    (each) => each.round === round && !notes.some(({ text }) => text === each.text),
  );
  return html`<${Dialog} title=${say("notes.title", { round })} close=${close} className="small notes">
    <form class="stack" onSubmit=${submitting(save)}>
      <${Subject} round=${round} tile=${draft.tile} isFixed=${Boolean(draft.id)} choose=${(tile) => change({ tile })} />
      <input aria-label=${say("notes.text")} placeholder=${say("notes.text")} maxlength="1000" autocomplete="off" dir="auto" required autofocus
        value=${draft.text} onInput=${(event) => change({ text: event.target.value })} />
      <button class="main" disabled=${!draft.text.trim()}>${say(draft.id ? "notes.save-change" : "notes.save")}</button>
    </form>
    <ul>
      ${notes.map(
        ({ id, about, text }) => html`<li key=${id}>
          <p dir="auto"><small class="faint">${about}</small><br />${text}</p>
          <${IconButton} name="pencil" label=${say("notes.change", { text })} onClick=${() => change({ text, id })} />
          <${IconButton} name="bin" label=${say("notes.delete", { text })} onClick=${() => remove(id, text)} />
        </li>`,
      )}
      ${waiting.map(({ text }) => html`<li><p dir="auto"><small class="faint">${say("notes.pending")}</small><br />${text}</p></li>`)}
    </ul>
    ${votes.length > 0 && html`<p class="faint">${say("notes.votes")}</p><div class="own-votes">${votes.map(vote)}</div>`}
  <//>`;
}

/** The round's theme, one of its tiles, or at a real table any other tile. */
function Subject({ round, tile, isFixed, choose }) {
  const inRound = scoreSheet()?.tiles[round - 1] ?? [];
  const others = deckCards().tiles.filter(({ id }) => !inRound.some((each) => each.id === id));
  const group = (label, tiles) =>
    tiles.length > 0 &&
    html`<optgroup label=${label}>
    ${[...tiles].sort((a, b) => a.text.localeCompare(b.text)).map(({ id, text }) => html`<option value=${id}>${text}</option>`)}
  </optgroup>`;
  return html`<select aria-label=${say("notes.about")} value=${tile} disabled=${isFixed} onChange=${(event) => choose(event.target.value)}>
    <option value="">${say("notes.about-theme")}</option>
    ${group(say("notes.tiles-of-round"), inRound)}
    ${group(say("notes.other-tiles"), others)}
  </select>`;
}
