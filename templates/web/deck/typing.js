// A card's text while it is typed. It stays in its field until it has been saved, or is given up.
import { html, redraw } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { change } from "./server.js";
import { canEdit, cardsOf, SECTIONS, sectionOf, shownCards, state } from "./state.js";

/**
 * @typedef {object} Typed
 * @property {PileCardJson} card
 * @property {number} position in its pile
 * @property {string} language
 * @property {string} was the card's text when the typing began
 * @property {string} text
 * @property {string} [sent] the text that was last sent
 * @property {{refusal: string, code: string} | null} [trouble] why that was not saved
 */

/** @param {{card: PileCardJson}} props */
export function TextField({ card }) {
  const { key } = card;
  const type = ({ target }) => {
    const position = cardsOf(sectionOf(key)).indexOf(card);
    const begun = state.typing.get(key) ?? { card, position, language: state.scene.language, was: card.text };
    state.typing.set(key, Object.assign(begun, { text: target.value }));
  };
  const onKey = (event) => {
    if (event.key === "Escape") {
      state.typing.delete(key);
      event.target.blur();
    } else if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      if (!typeOnNextLacking(key)) event.target.blur();
    }
  };
  return html`<textarea rows="1" dir="auto" maxlength="1000" enterkeyhint="next" lang=${state.scene.language}
    aria-label=${say(sectionOf(key) === "tiles" ? "label-of" : "text-of", { name: card.label })}
    placeholder=${say(card.original ? "translate" : "type-label")} value=${state.typing.get(key)?.text ?? card.text}
    onInput=${type} onKeyDown=${onKey} onFocus=${redraw} onBlur=${() => save(state.typing.get(key))} />`;
}

/** @param {Typed} [typed] */
export async function save(typed) {
  if (!typed || typed.text === typed.sent) return;
  const { text, language } = Object.assign(typed, { sent: typed.text, trouble: null });
  const facts = () => ({ section: sectionOf(typed.card.key), id: typed.card.id, language, was: typed.was, text });
  const { refusal, code } = await change("text", facts, { isQuiet: true });
  if (refusal) typed.trouble = { refusal, code };
  else if (typed.text === text) state.typing.delete(typed.card.key);
  else typed.was = state.cards.get(typed.card.key)?.text ?? text;
  redraw();
}

/** The next card that lacks its text, going round to the first. Returns whether there is one. */
export function typeOnNextLacking(after = "") {
  const cards = canEdit() ? SECTIONS.flatMap(shownCards) : [];
  const index = cards.findIndex(({ key }) => key === after);
  const next = [...cards.slice(index + 1), ...cards.slice(0, Math.max(0, index))].find(
    ({ key, text }) => !(state.typing.get(key)?.text ?? text),
  );
  if (next) state.goal = { key: next.key, types: true };
  redraw();
  return Boolean(next);
}

/** @param {{card: PileCardJson}} props */
export function Trouble({ card }) {
  const typed = state.typing.get(card.key);
  if (!typed?.trouble) return null;
  const { refusal, code } = typed.trouble;
  const giveUp = () => state.typing.delete(card.key);
  const again = () => save(Object.assign(typed, { sent: null }));
  const overwrite = () => save(Object.assign(typed, { sent: null, was: card.text }));
  const addAsNew = async () => {
    if ((await change("paste", { section: sectionOf(card.key), text: typed.text })).value) giveUp();
    redraw();
  };
  const cures = { "text-changed": ["keep-mine", overwrite], "entry-gone": ["add-as-new", addAsNew] };
  const [name, cure] = cures[code] ?? (code.startsWith("duplicate") ? [] : ["try-again", again]);
  return html`<div class="remark error" role="alert">
    <p>${refusal}</p>
    ${name && html`<button onClick=${cure}>${say(name)}</button>`}
    <button onClick=${giveUp}>${say("discard")}</button>
  </div>`;
}
