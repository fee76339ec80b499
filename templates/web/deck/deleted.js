// The cards that were deleted in this sitting, each to bring back.
import { Dialog, openDialog } from "../shared/dialog.js";
import { html } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { Framed } from "./faces.js";
import { lastRefusal } from "./messages.js";
import { change, fetched, whileBusy } from "./server.js";
import { state } from "./state.js";

export const openDeleted = () => void openDialog(DeletedPanel);

export function DeletedLine() {
  const count = state.scene.editor.deleted;
  return (
    count > 0 &&
    html`<p class="aside">${say("gone.count", { count })}<button onClick=${openDeleted}>${say("gone.show")}</button></p>`
  );
}

function DeletedPanel({ own, close }) {
  const answer = fetched(own, "deleted");
  /** @type {DeletedJson[]} */
  const cards = answer.value ?? [];
  const restore = (wishes) =>
    whileBusy("restore", async () => {
      for (const wish of wishes) if (!(await change("restore", wish)).value) return;
      if (state.scene.editor.deleted === 0) close();
    });
  const all = [...new Set(cards.map(({ deletion }) => deletion))].map((deletion) => ({ deletion }));
  const card = ({ deletion, key, label, face }) => html`<li key=${deletion + key}>
    ${face ? html`<${Framed} face=${face} heightPx=${124} />` : html`<p dir="auto">${label}</p>`}
    <button data-once disabled=${answer.isStale} aria-label=${say("gone.one-card", { name: label })} onClick=${() => restore([{ deletion, key }])}>${say("bring-back")}</button>
  </li>`;
  return html`<${Dialog} title=${say("gone.title")} close=${close} className="panel deleted">
    <ul>${cards.map(card)}</ul>
    <div class="outcome">
      <p class="mistake" role="alert">${answer.refusal ?? lastRefusal()}</p>
      <button onClick=${() => close()}>${say("done")}</button>
      <button class="main" disabled=${answer.isStale} aria-busy=${state.busy === "restore"} onClick=${() => restore(all)}>${say("gone.all")}</button>
    </div>
  <//>`;
}
