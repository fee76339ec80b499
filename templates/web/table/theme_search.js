// Finds the theme on a printed card by any of its words, or takes one of the table's own.
import { Dialog, typedInto } from "../shared/dialog.js";
import { html, submitting } from "../shared/drawing.js";
import { folded, say } from "../shared/words.js";
import { deckCards } from "./connection.js";

const MOST_SHOWN = 30;
const wordsOf = (text) =>
  folded(text)
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** It closes with the theme's text. */
export function ThemeSearch({ own, close }) {
  const [typed, wanted] = [own.typed.trim(), wordsOf(own.typed)];
  const hasWords = (text) => wanted.every((word) => wordsOf(text).some((each) => each.startsWith(word)));
  const found = deckCards().themes.filter(({ aliases }) => aliases.some(hasWords));
  const isKnown = found.some(({ aliases }) => aliases.some((text) => String(wordsOf(text)) === String(wanted)));
  return html`<${Dialog} title=${say("referee.choose-theme")} close=${close} className="small theme-search">
    <form onSubmit=${submitting(() => typed && close(found[0]?.text ?? typed))}>
      <input type="search" placeholder=${say("referee.theme-words")} aria-label=${say("referee.theme-words")} maxlength="1000"
        autocomplete="off" dir="auto" autofocus value=${own.typed} onInput=${typedInto(own, "typed")} />
    </form>
    <div class="found">
      ${found.slice(0, MOST_SHOWN).map(({ text }) => html`<button key=${text} dir="auto" onClick=${() => close(text)}>${text}</button>`)}
      ${typed && !isKnown && html`<button class="own" onClick=${() => close(typed)}>${say("referee.use-own-theme", { text: typed })}</button>`}
    </div>
  <//>`;
}
