// What was changed in another copy: cards before and after, each to accept or refuse, and conflicts side by side.
import { closeDialogs, Dialog, openDialog } from "../shared/dialog.js";
import { classes, html, Icon } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { Framed } from "./faces.js";
import { chooseFiles } from "./files.js";
import { Tick } from "./forms.js";
import { tell } from "./messages.js";
import { change, fetched, whileBusy } from "./server.js";
import { sectionOf, state } from "./state.js";

/** Of an upload, or else of the copy that the server has on offer. */
export function openMerge(drop = "") {
  closeDialogs();
  queueMicrotask(() => openDialog(MergePanel, { drop, refused: new Set(), settled: new Map() }));
}

function MergePanel({ own, close }) {
  const answer = fetched(own, "differences", { drop: own.drop }, null);
  /** @type {MergeJson} */
  const merge = answer.value;
  const { changes = [], overruled = [], conflicts = [], notes = [] } = merge ?? {};
  const settledAs = (side) => [...own.settled.keys()].filter((key) => own.settled.get(key) === side);
  const count = changes.length + overruled.length - own.refused.size + settledAs("theirs").length;
  const open = conflicts.length - own.settled.size;
  const accept = async () => {
    const facts = { refused: [...own.refused], theirs: settledAs("theirs"), ours: settledAs("ours") };
    own.mistake = (await change("merge", facts, { isQuiet: true })).refusal;
    if (own.mistake) return;
    close();
    if (count)
      tell([say("merging.done", { count })], {
        offer: { label: say("undo"), act: () => change("undo"), isUndo: true },
      });
  };
  const isSame = merge && !changes.length && !overruled.length && !conflicts.length;
  return html`<${Dialog} title=${say("merging.title")} close=${close} className="panel merging">
    <p role="status">${answer.isStale ? say("merging.comparing") : merge ? say(isSame ? "merging.nothing" : "merging.what") : say("merging.how")}</p>
    ${notes.map((note) => html`<p class="note">${note}</p>`)}
    ${conflicts.length > 0 && html`<h3>${say("merging.conflicts")}</h3><ul>${conflicts.map((each) => html`<${Conflict} own=${own} difference=${each} />`)}</ul>`}
    ${
      overruled.length > 0 &&
      html`<h3>${say("merging.overruled")}</h3><p>${say("merging.overruled-help")}</p>
        <ul class="overruled">${overruled.map((each) => html`<${Change} own=${own} difference=${each} isOverruled />`)}</ul>`
    }
    ${changes.length > 0 && html`<h3>${say("merging.changes")}</h3><ul>${changes.map((each) => html`<${Change} own=${own} difference=${each} />`)}</ul>`}
    <div class="outcome">
      <p class="mistake" role="alert">${own.mistake || answer.refusal}</p>
      ${open > 0 && html`<p class="summary">${say("merging.open", { count: open })}</p>`}
      <button onClick=${() => close()}>${say("cancel")}</button>
      ${
        merge || answer.isStale
          ? html`<button class="main" disabled=${!merge} aria-busy=${state.busy === "merge"} onClick=${() => whileBusy("merge", accept)}>
              ${count ? say("merging.accept", { count }) : say("done")}
            </button>`
          : html`<button class="main" onClick=${() => chooseFiles({ isCopy: true })}>${say("merging.choose")}</button>`
      }
    </div>
  <//>`;
}

/** @param {{side: SideJson | null}} props */
function Side({ side }) {
  if (!side) return html`<div class="side gone">${say("merging.deleted")}</div>`;
  return html`<div class="side">${side.face && html`<${Framed} face=${side.face} heightPx=${124} />`}${side.lines.map((line) => (/^#[0-9a-f]{6}$/i.test(line) ? html`<p class="colour" style="background:${line}" role="img" aria-label=${line} />` : html`<p dir="auto">${line}</p>`))}</div>`;
}

/** @param {{own: any, difference: DifferenceJson, isOverruled?: boolean}} props */
function Change({ own, difference: { key, title, before, after }, isOverruled }) {
  const isRefused = own.refused.has(key);
  return html`<li class="of-${sectionOf(key)} ${classes({ refused: isRefused })}">
    <${Tick} label=${title} checked=${!isRefused} set=${(isOn) => own.refused[isOn ? "delete" : "add"](key)} />
    <div class="sides">${(before || isOverruled) && html`<${Side} side=${before} /><${Icon} name="right" />`}<${Side} side=${after} /></div>
  </li>`;
}

/** @param {{own: any, difference: DifferenceJson}} props */
function Conflict({ own, difference: { key, title, before, after } }) {
  const choice = (name, side) => html`<div>
    <${Tick} type="radio" name=${key} label=${say(`merging.${name}`)} checked=${own.settled.get(key) === name} set=${() => own.settled.set(key, name)} />
    <${Side} side=${side} />
  </div>`;
  return html`<li class="of-${sectionOf(key)} conflict">
    <fieldset><legend>${title}</legend><div class="sides">${choice("ours", before)}${choice("theirs", after)}</div></fieldset>
  </li>`;
}
