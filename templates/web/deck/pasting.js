// A list of themes or of words, one a line, beside the cards that it will become.
import { Dialog, openDialog, typedInto } from "../shared/dialog.js";
import { html, redraw } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { Framed } from "./faces.js";
import { chooseFiles } from "./files.js";
import { Chooser, languageOptions, withCommonLanguages } from "./forms.js";
import { change, fetched, whileBusy } from "./server.js";
import { cardsOf, isEmpty, state } from "./state.js";

export const openPasting = (section) => openDialog(Pasting, { section, language: "", second: null, mistake: "" });

function Pasting({ own, close }) {
  const { section, language, second } = own;
  const text = state.lists[section];
  const facts = { section, text, language, second };
  const answer = text.trim() ? fetched(own, "pasted", facts) : { isStale: false };
  /** @type {PasteJson} */
  const shown = answer.value;
  const add = async () => {
    const count = cardsOf(section).length;
    own.mistake = (await change("paste", facts, { isQuiet: true })).refusal;
    if (own.mistake) return redraw();
    state.lists[section] = "";
    state.goal = { key: cardsOf(section)[count]?.key };
    close();
  };
  const submit = () => text.trim() && whileBusy("paste", add);
  const fromFile = () => {
    close();
    chooseFiles({ section });
  };
  const hidden = shown ? shown.added + shown.changed - shown.faces.length : 0;
  const others = withCommonLanguages(state.scene.languages).filter((code) => code !== shown?.language);
  return html`<${Dialog} title=${say(`paste.${section}.title`)} close=${close} className="panel pasting">
    <div class="halves">
      <div class="stack">
        <label class="field">${say(`paste.${section}.how`)}
          <textarea rows="9" dir="auto" autofocus placeholder=${say(`paste.${section}.example`)} value=${text} onInput=${typedInto(state.lists, section)}
            onKeyDown=${(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit()} />
        </label>
        <div class="fields">
          ${
            isEmpty() &&
            html`<${Chooser} label=${say("paste.language")} options=${languageOptions(withCommonLanguages([]))}
              value=${language || shown?.language || state.scene.language} set=${(code) => Object.assign(own, { language: code })} />`
          }
          ${
            shown?.hasSecond &&
            html`<${Chooser} label=${say("paste.second")} options=${[["", say("paste.leave-out")], ...languageOptions(others)]}
              value=${second ?? shown.second} set=${(code) => Object.assign(own, { second: code })} />`
          }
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
