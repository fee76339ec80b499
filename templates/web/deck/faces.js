// A card as it will print. Each lies in a shadow tree, so that kit.css styles it as in the PDF and nothing else does.
import { Component, html, redraw } from "../shared/drawing.js";
import { ask } from "./server.js";
import { state } from "./state.js";

export const PX_PER_MM = 96 / 25.4;
const RESET = "html { all: initial; display: block; text-rendering: geometricPrecision }";
const styles = { source: "", forCards: "", fonts: document.head.appendChild(document.createElement("style")) };

/** A shadow tree can declare no font, and has no root. */
function cardStyles() {
  const { css } = state.scene;
  if (css !== styles.source) {
    const fonts = css.match(/@font-face\s*\{[^}]*\}/g)?.join("") ?? "";
    if (styles.fonts.textContent !== fonts) styles.fonts.textContent = fonts;
    Object.assign(styles, { source: css, forCards: RESET + css.replace(/:root\b/g, "html") });
  }
  return styles.forCards;
}

/** Its size is the card's own, times the `--scale` of what it stands in. */
export class Face extends Component {
  componentDidMount() {
    const [style, root, body, sheet] = ["style", "html", "body", "section"].map((tag) => document.createElement(tag));
    sheet.className = "sheet";
    root.appendChild(body).append(sheet);
    this.base.attachShadow({ mode: "open" }).append(style, root);
    this.parts = { style, root, body, sheet };
    this.componentDidUpdate();
  }

  componentDidUpdate() {
    const { style, root, body, sheet } = this.parts;
    const { face, moment } = this.props;
    if (this.css !== cardStyles()) style.textContent = this.css = cardStyles();
    if (root.lang !== state.scene.language) root.lang = state.scene.language;
    body.classList.toggle("low-ink", state.scene.lowInk);
    // A picture that failed may be there now: its file is back, or the command runs again.
    const hasFailed = () => [...sheet.querySelectorAll("img")].some((each) => each.complete && !each.naturalWidth);
    if (face.html !== this.html || (moment !== this.moment && hasFailed())) this.draw(face.html);
    this.moment = moment;
  }

  draw(markup) {
    const { sheet } = this.parts;
    const photo = () => /** @type {HTMLImageElement} */ (sheet.querySelector(".cover .picture"));
    const shown = photo();
    // The only markup that the page takes in. It comes from the templates, which escape a deck's texts.
    sheet.innerHTML = this.html = markup;
    const next = photo();
    if (!shown?.naturalWidth || !next || next.complete) return;
    next.style.background = `url("${shown.src}") center / cover`; // a photo does not go blank while its new crop loads
    next.onload = () => next.style.removeProperty("background");
  }

  /** @param {{face: FaceJson}} props */
  render({ face }) {
    return html`<div class="proof" style="width:${face.width}mm;height:${face.height}mm" />`;
  }
}

/** A face by itself, as in a dialog. With `heightPx` it has its own scale. @param {{face: FaceJson, moment?: string, heightPx?: number}} props */
export function Framed({ face, moment, heightPx }) {
  const scale = heightPx ? `--scale:${heightPx / face.height / PX_PER_MM}` : "";
  return html`<div class="frame" style="--width:${face.width}mm;--height:${face.height}mm;${scale}"><${Face} face=${face} moment=${moment} /></div>`;
}

/** A text that was refused is not shown as if it were on the card. */
const typedOn = (key) => (state.typing.get(key)?.trouble ? null : (state.typing.get(key)?.text ?? null));

function momentOf(key) {
  const { revision, language, lowInk } = state.scene;
  return JSON.stringify([revision, language, lowInk, state.isStopped, typedOn(key)]);
}

/** Only the cards in sight are drawn, each with what is being typed on it. Until then they keep their last face. */
export async function drawInSight(pile, keys) {
  state.inSight[pile] = keys;
  const due = Object.values(state.inSight)
    .flat()
    .map((key) => [key, momentOf(key)])
    .filter(([key, moment]) => state.drawn.get(key)?.moment !== moment);
  if (state.isDrawing || due.length === 0) return;
  state.isDrawing = true;
  const { value } = await ask("faces", { cards: Object.fromEntries(due.map(([key]) => [key, typedOn(key)])) });
  for (const [key, moment] of due) state.drawn.set(key, { ...state.drawn.get(key), ...value?.[key], moment });
  state.isDrawing = false;
  redraw();
}
