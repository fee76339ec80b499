// The deck's name and look, beside the lid, a back and the board as they will print. A change is saved at once.
import { Dialog } from "../shared/dialog.js";
import { html, IconButton, redraw } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { Framed, PX_PER_MM } from "./faces.js";
import { openFinder } from "./finder.js";
import { Chooser, finishing, Input, languageOptions, withCommonLanguages } from "./forms.js";
import { lastRefusal } from "./messages.js";
import { change, fetched } from "./server.js";
import { state } from "./state.js";

const USUAL_COLOUR = "#1d2b4a";

export function LookPanel({ own, close }) {
  const answer = fetched(own, "look_form");
  /** @type {LookFormJson} */
  const form = answer.value;
  const save = async (name, facts) => {
    const { refusal } = await change(name, facts);
    if (!refusal && form && facts.key in form.texts) form.texts[facts.key] = facts.text; // until the form has come anew
    redraw();
  };
  const set = (key) => (text) => save("about", { key, text });
  const text = (key, more = {}) =>
    html`<${Input} label=${say(`about.${key}`)} value=${form?.texts[key]} set=${set(key)} ...${more} />`;
  const { language } = state.scene.editor;
  return html`<${Dialog} title=${say("panels.look")} close=${finishing(close)} className="panel look">
    <div class="halves">
      <${Samples} samples=${form?.samples ?? {}} />
      <fieldset class="stack">
        ${text("name", { autofocus: true })}
        ${text("description", { isLong: true, rows: 2 })}
        <${Colours} own=${own} form=${form} set=${set("look.colour")} />
        <div class="pictures">${["cover", "emblem", "back"].map((name) => html`<${Picture} name=${name} url=${form?.pictures[`look.${name}`]} />`)}</div>
        <div class="fields">
          ${["author", "version", "license"].map((key) => text(key))}
          <${Chooser} label=${say("about.language")} options=${languageOptions(withCommonLanguages([language]))} value=${language} set=${set("language")} />
          ${
            form?.templates.length > 0 &&
            html`<${Chooser} label=${say("about.templates")} options=${[["", say("about.usual")], ...form.templates.map((name) => [name, name])]}
              value=${form.template} set=${(name) => save("templates", { name })} />`
          }
        </div>
      </fieldset>
    </div>
    <div class="outcome">
      <p class="mistake" role="alert">${answer.refusal || lastRefusal()}</p>
      <p class="summary" role="status">${state.uploads.count > 0 && say("adding", { done: 1, count: 1 })}</p>
      <button class="main" onClick=${finishing(close)}>${say("done")}</button>
    </div>
  <//>`;
}

function Samples({ samples }) {
  const room = innerWidth > 760 ? Math.min(1040, innerWidth - 16) / 2 - 50 : innerWidth - 76;
  const widths = { lid: 0.8 * room, back: 0.42 * room, board: 0.2 * room - 14 };
  const sample = ([name, face]) => {
    const scale = Math.min(widths[name] / face.width, (innerWidth > 760 ? 470 : 270) / face.height) / PX_PER_MM;
    return html`<figure class=${name} style="--scale:${scale}"><${Framed} face=${face} /><figcaption>${say(`about.sample-${name}`)}</figcaption></figure>`;
  };
  return html`<div class="samples">${Object.entries(samples).map(sample)}</div>`;
}

/** Those from the cover's photo come first. @param {{own: any, form?: LookFormJson, set: Function}} props */
function Colours({ own, form, set }) {
  const swatch = (
    colour,
    label,
  ) => html`<button class="swatch" style="--swatch:${colour || USUAL_COLOUR}" aria-label=${label} title=${label}
    aria-pressed=${form?.colour === colour} onClick=${() => set(colour)} />`;
  const pick = async (event) => {
    await set(event.target.value);
    own.picked = null;
  };
  return html`<fieldset class="field">
    <legend>${say("about.colour")}</legend>
    <div class="swatches">
      ${swatch("", say("about.usual"))}
      ${form?.colours.map((colour, index) => swatch(colour, say("about.colour-number", { number: index + 1 })))}
      <label class="any-colour"><input type="color" value=${own.picked ?? (form?.colour || USUAL_COLOUR)}
        onInput=${(event) => Object.assign(own, { picked: event.target.value })} onChange=${pick} />${say("about.any-colour")}</label>
    </div>
  </fieldset>`;
}

function Picture({ name, url }) {
  const [of, label] = [`look.${name}`, say(`about.${name}`)];
  return html`<div class="picture-field">
    <button onClick=${() => openFinder([of])}>${url ? html`<img alt="" src=${url} />` : html`<span class="unset" aria-hidden="true">+</span>`}${label}</button>
    ${url && html`<${IconButton} name="close" label=${say("about.remove", { name: label })} onClick=${() => change("picture", { of })} />`}
  </div>`;
}
