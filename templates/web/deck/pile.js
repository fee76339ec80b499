// Cards on the page. Each lies in a shadow tree, so that kit.css styles it as in the PDF and nothing else does.
import { element, fill } from "../shared/dom.js";
import { hasText, say } from "../shared/words.js";

const PX_PER_MM = 96 / 25.4;
const GAP_PX = 14;
const LARGEST_SCALE = 1.15;
const kit = new CSSStyleSheet();
const fonts = new CSSStyleSheet();
const reset = new CSSStyleSheet();
reset.replaceSync("html { all: initial; display: block; text-rendering: geometricPrecision }");
document.adoptedStyleSheets = [fonts];
let kitCss = "";

export function useStylesheet(css) {
  if (css === kitCss) return;
  kitCss = css;
  kit.replaceSync(css);
  const rules = [...kit.cssRules];
  // A shadow tree can declare no font, and has no root.
  fonts.replaceSync(
    rules
      .filter((rule) => rule instanceof CSSFontFaceRule)
      .map((rule) => rule.cssText)
      .join(""),
  );
  for (const rule of rules.filter((rule) => rule.selectorText?.includes(":root"))) {
    rule.selectorText = rule.selectorText.replaceAll(":root", "html");
  }
}

/** What stands under a card in the preview. The editor has its own, with the same methods. */
class Caption {
  isBusy = false; // a busy card stays, even if it has gone from the file

  constructor(card) {
    this.card = card;
    this.element = element("div");
  }

  show(entry) {
    this.card.item.title = `${entry.label}\n${entry.place}`;
    this.card.item.classList.toggle("warned", entry.warnings.length > 0);
    const tags = entry.tags.map(tagName).join(", ");
    fill(this.element, [tags, entry.line, entry.warnings], () => [
      element("p", { className: "caption" }, element("span", {}, tags), element("span", {}, entry.line)),
      entry.warnings.map((warning) => element("p", { className: "warning-text" }, warning)),
    ]);
  }

  comeNear() {}
}

/** A built-in deck's tag has a name in each language. */
export function tagName(tag) {
  return hasText(`tag.${tag}`) ? say(`tag.${tag}`) : tag;
}

class Card {
  waiting = [];

  constructor(makeCaption) {
    this.sheet = element("section", { className: "sheet" });
    this.body = element("body", {}, this.sheet);
    this.root = element("html", {}, this.body);
    const proof = element("div", { className: "proof" });
    const shadow = proof.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [reset, kit];
    shadow.append(this.root);
    this.frame = element("div", { className: "frame" }, proof);
    this.item = element("li", {}, this.frame);
    this.item.onanimationend = () => this.item.classList.remove("fresh");
    this.caption = makeCaption(this);
    this.item.append(this.caption.element);
  }

  show(entry, html, look) {
    if (html !== this.html) this.#draw(html);
    if (this.root.lang !== look.language) this.root.lang = look.language;
    this.body.classList.toggle("low-ink", look.lowInk);
    if (this.item.dataset.id !== entry.id) this.item.dataset.id = entry.id;
    this.caption.show(entry);
    // A picture that failed may be there now: its file is back, or the command runs again.
    this.waiting.push(...(this.failed?.splice(0) ?? []));
  }

  #draw(html) {
    this.html = html;
    // The only markup that the page takes in. It comes from the templates, which escape a deck's texts.
    const parsed = element("template", { innerHTML: html }).content;
    this.waiting = [...parsed.querySelectorAll("img[src]")].map((image) => [image, image.getAttribute("src")]);
    this.failed = [];
    this.#keepPhotoUntilLoaded(parsed.querySelector(".cover .picture"));
    for (const [image] of this.waiting) image.removeAttribute("src");
    this.sheet.replaceChildren(parsed);
  }

  /** A new label can change a photo's crop, and the tile should not go blank meanwhile. */
  #keepPhotoUntilLoaded(next) {
    const shown = this.sheet.querySelector(".cover .picture[src]");
    if (!shown || !next) return;
    next.style.background = `url("${shown.src}") center / cover`;
    next.onload = () => next.style.removeProperty("background");
  }

  comeNear() {
    for (const [image, url] of this.waiting.splice(0)) {
      const { failed } = this;
      image.onerror = () => {
        image.removeAttribute("src");
        failed.push([image, url]);
      };
      image.src = url;
    }
    this.caption.comeNear();
  }
}

/** A list of tiles or of themes. A card that stays is never moved, so the scroll position holds. */
export class Pile {
  #cards = new Map();
  #inOrder = [];
  #found = [];

  /** `columns` may say how many cards stand in a row, given the room for them. */
  constructor(list, { makeCaption = (card) => new Caption(card), columns = null } = {}) {
    this.list = list;
    this.makeCaption = makeCaption;
    this.columns = columns;
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(list);
    addEventListener("scroll", () => this.#loadNearPictures(), { capture: true, passive: true });
    addEventListener("resize", () => this.#loadNearPictures());
  }

  /** With `look.saved`, the cards that have changed light up for a moment. */
  show(pile, entries, look) {
    const ids = new Set(entries.map((entry) => entry.id));
    for (const [id, card] of this.#cards) {
      if (!ids.has(id) && !card.caption.isBusy) {
        card.item.remove();
        this.#cards.delete(id);
      }
    }
    const changed = [];
    let next = this.list.firstChild;
    for (const entry of entries) {
      if (!this.#cards.has(entry.id)) this.#cards.set(entry.id, new Card(this.makeCaption));
      const card = this.#cards.get(entry.id);
      const html = look.backs ? pile.back : entry.html;
      if (html !== card.html) changed.push(card);
      card.show(entry, html, look);
      while (next && !ids.has(next.dataset.id)) next = next.nextSibling;
      if (card.item === next) next = next.nextSibling;
      else this.list.insertBefore(card.item, next);
    }
    this.#found = this.#inOrder = entries.map((entry) => this.#cards.get(entry.id));
    if (look.saved && changed.length < entries.length) {
      for (const card of changed.slice(0, 24)) card.item.classList.add("fresh");
    }
    this.widthPx = pile.width * PX_PER_MM;
    this.list.classList.toggle("bleeds", look.bleed > 0);
    for (const [name, mm] of Object.entries({ width: pile.width, height: pile.height, bleed: look.bleed })) {
      this.list.style.setProperty(`--${name}`, `${mm}mm`);
    }
  }

  /** Leaves in sight only the cards with these ids. */
  keep(ids) {
    for (const [id, card] of this.#cards) card.item.toggleAttribute("hidden", !ids.has(id) && !card.caption.isBusy);
    this.#found = this.#inOrder.filter((card) => !card.item.hidden);
  }

  /** The cards that are in sight or can be scrolled to, in their order. */
  get found() {
    return this.#found;
  }

  get all() {
    return this.#inOrder;
  }

  /** Scales the cards so that a whole number of them fills a row. */
  fit() {
    const room = this.list.clientWidth - 1 + GAP_PX;
    if (!this.widthPx || room < 2 * GAP_PX) return;
    const columns = this.columns?.(room, GAP_PX) ?? Math.max(1, Math.round(room / (this.widthPx + GAP_PX)));
    this.list.style.setProperty("--scale", Math.min(LARGEST_SCALE, (room / columns - GAP_PX) / this.widthPx));
    this.#loadNearPictures();
  }

  /** By bisection: with loading="lazy", the browser would look at every picture of a large deck on every frame. */
  #loadNearPictures() {
    if (!this.list.offsetParent) return;
    const cards = this.#found;
    const top = (index) => cards[index].item.getBoundingClientRect().top;
    let [low, high] = [0, cards.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (top(middle) < -innerHeight) low = middle + 1;
      else high = middle;
    }
    for (let index = low; index < cards.length && top(index) < 2 * innerHeight; index++) cards[index].comeNear();
  }
}
