// What stands on and under a card in the editor: its text to type, its picture to change, and what is wrong with it.
import { button, element, fill, icon } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { tagName } from "../pile.js";
import { openCrop } from "./crop.js";
import { hints } from "./hints.js";
import { choosePicture } from "./photos.js";
import { isSelected, select } from "./selection.js";
import { ask, change, editor } from "./server.js";

export class CardEditor {
  #base = null; // the text and the language with which the typing began; null while nothing is typed
  #trouble = null; // why what was typed is not saved
  #suggested = { word: null, pictures: [] };

  constructor(kind, card) {
    this.kind = kind;
    this.card = card;
    this.field = element("textarea", { rows: 1, dir: "auto", maxLength: 1000, enterKeyHint: "next" });
    this.field.oninput = () => {
      this.#base ??= { text: this.entry.text, language: editor.view.scene.language };
    };
    this.field.onblur = () => {
      card.frame.draggable = true;
      this.save();
    };
    this.field.onkeydown = (event) => this.#onkey(event);
    this.box = element("input", { type: "checkbox" });
    this.box.onclick = (event) => select(kind, this.entry.id, this.box.checked, event.shiftKey);
    this.original = element("p", { className: "original", dir: "auto" });
    this.below = element("div");
    this.cover = kind === "tiles" ? button("", () => this.#changePicture(), { className: "cover" }) : this.field;
    card.frame.draggable = true;
    // Or its words could not be selected with the mouse.
    this.field.onfocus = () => card.frame.removeAttribute("draggable");
    card.frame.append(this.cover, element("label", { className: "tick" }, this.box));
    this.element = element("div", {}, this.original, kind === "tiles" && this.field, this.below);
  }

  get isBusy() {
    return this.#base !== null;
  }

  show(entry) {
    const { scene } = editor.view;
    const { canEdit } = scene.editor;
    const extra = hints.of(this.kind, entry.id);
    const facts = JSON.stringify([
      entry.text,
      entry.original,
      entry.label,
      entry.picture,
      entry.tags,
      entry.remarks,
      extra,
      canEdit,
      scene.spoken,
      scene.language,
    ]);
    this.entry = entry;
    if (facts === this.facts) return;
    this.facts = facts;
    if (!this.isBusy) this.field.value = entry.text;
    this.field.lang = scene.language;
    this.field.readOnly = this.box.disabled = !canEdit;
    this.field.placeholder = say(entry.original ? "translate" : "type-label");
    this.field.ariaLabel = say(this.kind === "tiles" ? "label-of" : "text-of", { name: entry.label });
    this.box.ariaLabel = say("select", { name: entry.label });
    this.box.checked = isSelected(this.kind, entry.id);
    this.original.textContent = entry.original;
    this.card.item.classList.toggle("lacking", !entry.text);
    if (this.kind === "tiles") {
      this.cover.disabled = !canEdit;
      this.cover.ariaLabel = this.cover.title = say(entry.picture === "photo" ? "crop-of" : "picture-of", {
        name: entry.label,
      });
    }
    this.#showBelow();
  }

  #showBelow() {
    const { entry } = this;
    const { advice, figures } = hints.of(this.kind, entry.id);
    const remarks = [...entry.remarks, ...advice];
    const isFaulty = remarks.some(({ severity }) => severity === "error");
    const offersPictures = this.kind === "tiles" && !entry.picture && editor.view.scene.editor.canEdit;
    const pictures = offersPictures && this.#suggested.word === entry.label ? this.#suggested.pictures : [];
    this.card.item.classList.toggle("faulty", isFaulty || this.#trouble !== null);
    this.card.item.classList.toggle("warned", entry.remarks.length > 0 && !isFaulty);
    fill(this.below, [remarks, entry.tags, figures, offersPictures, pictures, this.#trouble], () => [
      this.#trouble && this.#troubleBox(),
      offersPictures &&
        element(
          "div",
          { className: "suggestions" },
          pictures.map((each) => this.#suggestion(each)),
          this.#findButton(pictures),
        ),
      remarks.map(({ severity, text }) => element("p", { className: `remark ${severity}` }, text)),
      entry.tags.length > 0 && element("p", { className: "tags" }, entry.tags.map(tagName).join(", ")),
      figures && figuresBox(figures),
    ]);
  }

  #suggestion({ name, url, code }) {
    const choose = () => change("picture", { id: this.entry.id, code });
    return button(element("img", { alt: "", src: url }), choose, {
      "aria-label": say("use-picture", { name }),
      title: name,
    });
  }

  #findButton(pictures) {
    const find = () => this.#changePicture();
    return pictures.length ? null : button([icon("picture"), say("find")], find, { className: "find" });
  }

  /** Pictures are looked up only for a card that is in sight. */
  async comeNear() {
    const word = this.entry.label;
    if (this.kind !== "tiles" || this.entry.picture || this.#suggested.word === word) return;
    this.#suggested = { word, pictures: [] };
    const { scene } = editor.view;
    const { value } = await ask("suggestions", {
      word,
      language: this.entry.text ? scene.language : scene.editor.language,
    });
    if (this.#suggested.word === word && value) this.#suggested.pictures = value;
    this.#showBelow();
  }

  #changePicture() {
    return this.entry.picture === "photo" ? openCrop(this.entry) : choosePicture(this.entry);
  }

  /** What was typed stays in its field until it has been saved, or is given up. */
  async save() {
    const text = this.field.value;
    if (!this.isBusy || text === this.sending || text === this.#trouble?.text) return;
    this.sending = text;
    const facts = () => ({
      section: this.kind,
      id: this.entry.id,
      text,
      was: this.#base?.text ?? "",
      language: this.#base?.language ?? editor.view.scene.language,
    });
    const { refusal, code } = await change("text", facts, { showsRefusal: true });
    this.sending = null;
    this.#trouble = refusal ? { refusal, code, text } : null;
    if (refusal) this.#showBelow();
    else if (this.field.value === text) this.#finishTyping();
    else if (this.#base) this.#base.text = this.entry.text;
  }

  #finishTyping() {
    this.#base = this.#trouble = null;
    this.field.value = this.entry.text;
    this.#showBelow();
  }

  #troubleBox() {
    const { refusal, code } = this.#trouble;
    const giveUp = () => {
      this.#finishTyping();
      editor.view.showDeck();
    };
    const again = () => {
      this.#base.text = this.entry.text;
      this.#trouble = null;
      this.save();
    };
    const addAsNew = async () =>
      (await change("paste", { section: this.kind, text: this.field.value })).value && giveUp();
    const cure = { "text-changed": ["keep-mine", again], "entry-gone": ["add-as-new", addAsNew] }[code];
    const [key, act] = cure ?? (code.startsWith("duplicate") ? [] : ["try-again", again]);
    return element(
      "div",
      { className: "remark error", role: "alert" },
      element("p", {}, refusal),
      key && button(say(key), act),
      button(say("discard"), giveUp),
    );
  }

  #onkey(event) {
    if (event.isComposing) return;
    if (event.key === "Escape") {
      this.#finishTyping();
      this.field.blur();
    } else if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      this.save();
      const next = nextLacking(this.kind, this.card);
      if (next) next.caption.focus();
      else this.field.blur();
    }
  }

  focus() {
    this.card.item.scrollIntoView({ block: "nearest" });
    this.field.focus({ preventScroll: true });
    this.field.select();
  }
}

/** The next card that lacks its text, going round to the first. */
export function nextLacking(kind, after = null) {
  const cards = editor.view.piles[kind].found;
  const index = cards.indexOf(after);
  return [...cards.slice(index + 1), ...cards.slice(0, Math.max(0, index))].find((card) => !card.caption.field.value);
}

function figuresBox({ text, verdicts, notes }) {
  return element(
    "div",
    { className: "figures" },
    element(
      "p",
      {},
      verdicts.map((verdict) => element("b", {}, verdict)),
      text,
    ),
    notes.slice(-3).map((note) => element("p", {}, element("q", { dir: "auto" }, note))),
  );
}
