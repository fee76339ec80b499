// A list of themes or of words, one a line, beside the cards that it will become.
import { Dialog, openDialog } from "../shared/dialog.js";
import { html, redraw } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { Framed } from "./faces.js";
import { chooseFiles } from "./files.js";
import { Chooser, languageOptions, withCommonLanguages } from "./forms.js";
import { change, fetched, whileBusy } from "./server.js";
import { cardsOf, keep, state } from "./state.js";

export const openPasting = (section) => openDialog(Pasting, { section, columns: [], mistake: "" });

export const hasUnaddedList = () => Boolean(state.lists[state.dialogs.get(Pasting)?.props.section]?.trim());

function setList(section, text) {
  state.lists[section] = text;
  keep("lists", state.lists);
}

/** A menu of languages for each column. To choose that of the other column is to swap the two. */
function Columns({ columns, set }) {
  const arePairs = columns.length > 1;
  const languages = languageOptions(withCommonLanguages(state.scene.languages));
  const options = arePairs ? [["", say("paste.leave-out")], ...languages] : languages;
  const choose = (at, code) =>
    set(columns.map((each, index) => (index === at ? code : each === code ? columns[at] : each)));
  const labels = arePairs ? ["paste.first", "paste.second"] : ["paste.language"];
  return columns.map(
    (code, at) =>
      html`<${Chooser} label=${say(labels[at])} options=${options} value=${code} set=${(chosen) => choose(at, chosen)} />`,
  );
}

function Pasting({ own, close }) {
  const { section, columns } = own;
  const text = state.lists[section];
  const facts = { section, text, columns };
  const answer = text.trim() ? fetched(own, "pasted", facts) : { isStale: false };
  /** @type {PasteJson} */
  const shown = answer.value;
  const add = async () => {
    const count = cardsOf(section).length;
    own.mistake = (await change("paste", facts, { isQuiet: true })).refusal;
    if (own.mistake) return redraw();
    setList(section, "");
    state.goal = { key: cardsOf(section)[count]?.key };
    close();
  };
  const submit = () => text.trim() && whileBusy("paste", add);
  const fromFile = () => {
    close();
    chooseFiles({ section });
  };
  const hidden = shown ? shown.added + shown.changed - shown.faces.length : 0;
  const chosen = answer.isStale && columns.length === shown?.columns.length ? columns : shown?.columns;
  return html`<${Dialog} title=${say(`paste.${section}.title`)} close=${close} className="panel pasting">
    <div class="halves">
      <div class="stack">
        <label class="field">${say(`paste.${section}.how`)}
          <textarea rows="9" dir="auto" autofocus placeholder=${say(`paste.${section}.example`)} value=${text} onInput=${({ target }) => setList(section, target.value)}
            onKeyDown=${(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit()} />
        </label>
        <div class="fields">
          <${Columns} columns=${chosen ?? []} set=${(codes) => Object.assign(own, { columns: codes })} />
        </div>
      </div>
      <div class="becomes of-${section}" role="group" tabindex="0" aria-label=${say("paste.becomes")} aria-busy=${answer.isStale}>
        ${!shown && html`<p class="faint">${say("paste.becomes")}</p>`}
        ${shown?.notes.map((note) => html`<p class="note">${note}</p>`)}
        ${shown?.faces.map((face) => html`<${Framed} face=${face} heightPx=${innerWidth > 760 ? 108 : 96} />`)}
        ${hidden > 0 && html`<p>${say("more", { count: hidden })}</p>`}
      </div>
    </div>
    <div class="outcome">
      <p class="mistake" role="alert">${answer.refusal || own.mistake}</p>
      <button onClick=${fromFile}>${say("paste.file")}</button>
      <button class="main" data-repeats disabled=${!text.trim()} aria-busy=${state.busy === "paste"} onClick=${submit}>
        ${shown?.added && !answer.isStale ? say(`paste.${section}.add`, { count: shown.added }) : say("paste.add")}
      </button>
    </div>
  <//>`;
}
