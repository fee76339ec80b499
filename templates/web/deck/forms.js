// Fields for the panels.
import { Component, html, redraw } from "../shared/drawing.js";
import { languageName, say } from "../shared/words.js";

const COMMON_LANGUAGES = "en es de fr it pt nl pl tr uk ru el ca cs da sv no fi hu ro ar he hi ja ko zh".split(" ");

function Field({ label, help = "", className = "", children }) {
  return html`<label class="field ${className}"><span>${label}</span>${children}${help && html`<small>${help}</small>`}</label>`;
}

export function Tick({ label, set, type = "checkbox", ...more }) {
  return html`<label class="tickable"><input type=${type} onChange=${(event) => set(event.target.checked)} ...${more} />${label}</label>`;
}

/** `options` are pairs of a value and its name. `set` gets the value as it is there, whatever its type. */
export function Chooser({ label, help = "", options, value, set }) {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return html`<${Field} label=${label} help=${help}>
    <select value=${String(value)} onChange=${(event) => set(all[event.target.selectedIndex][0])}>
      ${all.map(([each, name]) => html`<option value=${String(each)}>${name}</option>`)}
    </select>
  <//>`;
}

/** It keeps what is typed until `set` has taken it, which is when the field is left. A number may be null. */
export class Input extends Component {
  typed = null;
  isUnreadable = false;

  type = ({ target }) => {
    this.typed = target.value;
  };

  finish = async ({ target }) => {
    const [typed, { set, range }] = [this.typed, this.props];
    const number = Number(typed?.replace(",", ".").replace("−", "-"));
    if (typed === null) return;
    this.isUnreadable = Boolean(range && typed.trim()) && !(number >= range[0] && number <= range[1]);
    if (this.isUnreadable) return;
    await set(!range ? typed : typed.trim() ? number : null);
    if (target.value === typed) this.typed = null;
    redraw();
  };

  render({ label, help, className, value, range, set, isLong = false, ...more }) {
    const mistake = this.isUnreadable && say("number-needed", { low: range[0], high: range[1] });
    return html`<${Field} label=${label} help=${mistake ? "" : help} className=${className}>
      <${isLong ? "textarea" : "input"} dir="auto" autocomplete="off" maxlength=${isLong ? 1000 : 200} inputmode=${range?.[0] >= 0 ? "decimal" : "text"}
        aria-invalid=${this.isUnreadable} value=${this.typed ?? value ?? ""} onInput=${this.type} onChange=${this.finish} ...${more} />
      ${mistake && html`<small class="mistake" role="alert">${mistake}</small>`}
    <//>`;
  }
}

/** A dialog's `close` that first lets the field in use hand in its text. */
export const finishing = (close) => () => {
  /** @type {HTMLElement} */ (document.activeElement).blur();
  close();
};

export const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => [from + index, from + index]);
export const titled = (named) => named.map(({ name, title }) => [name, title]);
export const languageOptions = (codes) => [...new Set(codes)].map((code) => [code, languageName(code)]);

/** These first, and then the other common ones. */
export const withCommonLanguages = (codes) => [...new Set([...codes, ...COMMON_LANGUAGES])];
