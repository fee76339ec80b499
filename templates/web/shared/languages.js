import { html } from "./drawing.js";
import { languageName, say } from "./words.js";

/** Those that the product speaks. */
export const LANGUAGES = document.documentElement.dataset.languages.split(" ");

/** The first that this device prefers and the product speaks, if there is one. */
export function deviceLanguage() {
  return navigator.languages.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.includes(code));
}

export function LanguageChooser({ choose, value = document.documentElement.lang, codes = LANGUAGES }) {
  return html`<select aria-label=${say("language")} value=${value} onChange=${(event) => choose(event.target.value)}>
    ${codes.map((code) => html`<option value=${code}>${languageName(code)}</option>`)}
  </select>`;
}
