// A copy of the deck as one file, and the way in for one that has come back.
import { Dialog } from "../shared/dialog.js";
import { download, html } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { chooseFiles } from "./files.js";
import { Tick } from "./forms.js";
import { fileLink } from "./print_panel.js";
import { ask, fetched, whileBusy } from "./server.js";
import { canEdit, state } from "./state.js";

export function SendPanel({ own, close }) {
  const answer = fetched(own, "copy_to_send");
  /** @type {CopyJson} */
  const copy = answer.value;
  const smaller = Boolean(copy?.smallerSize) && (own.smaller ?? true);
  const save = async () => {
    own.saved = await ask("send", { smaller });
    if (own.saved.value) download(own.saved.value.url, own.saved.value.title);
  };
  if (copy && own.savesAtOnce) {
    own.savesAtOnce = false;
    if (copy.suitsEmail) whileBusy("send", save);
  }
  const isSaved = Boolean(own.saved?.value);
  const takeBack = () => {
    close();
    chooseFiles({ isCopy: true });
  };
  return html`<${Dialog} title=${say("panels.send")} close=${close} className="small sending">
    <div class="stack">
      <p role="status">${copy ? html`<b>${copy.contents}</b><br />${copy.name}, ${smaller ? copy.smallerSize : copy.size}` : !answer.refusal && say("sending.measuring")}</p>
      <p class="faint">${say("sending.private")} ${copy?.notes.join(" ")}</p>
      ${
        copy?.smallerSize &&
        html`<${Tick} label=${say("sending.smaller", { size: copy.size })} checked=${smaller} set=${(isOn) => Object.assign(own, { smaller: isOn, saved: null })} />`
      }
      ${copy && (!copy.suitsEmail || (copy.smallerSize && !smaller)) && html`<p>${say("sending.too-large")}</p>`}
      <p class="mistake" role="alert">${answer.refusal ?? own.saved?.refusal}</p>
      <button class=${isSaved ? "" : "main"} autofocus disabled=${Boolean(answer.refusal)} aria-busy=${state.busy === "send"}
        onClick=${() => copy && whileBusy("send", save)}>${say(isSaved ? "sending.save-again" : "sending.save")}</button>
      <div class="result" role="status">${own.saved?.value && html`<p><b>${say("sending.saved")}</b></p><p class="files">${fileLink(own.saved.value)}</p>`}</div>
      ${
        canEdit() &&
        html`<h3>${say("merging.title")}</h3><p class="faint">${say("merging.how")}</p><button onClick=${takeBack}>${say("merging.choose")}</button>`
      }
    </div>
  <//>`;
}
