// One card of a pile: its face, its text to type, its picture to change, and what is to be said of it.
import { openDialog } from "../shared/dialog.js";
import { Component, classes, html, Icon } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { CropDialog } from "./crop.js";
import { Face } from "./faces.js";
import { openFinder } from "./finder.js";
import { endDrag, select, startDrag } from "./selection.js";
import { change } from "./server.js";
import { canEdit, sectionOf, state, tagName } from "./state.js";
import { TextField, Trouble } from "./typing.js";

const BORROWED = "borrowed";

export class Card extends Component {
  wasNear = false;

  shouldComponentUpdate({ isNear }) {
    return isNear || this.props.isNear;
  }

  componentDidMount() {
    this.componentDidUpdate();
  }

  componentDidUpdate() {
    if (state.goal?.key !== this.props.card.key) return;
    const field = state.goal.types && this.base.querySelector("textarea");
    state.goal = null;
    this.base.scrollIntoView({ block: "nearest" });
    if (!field) return;
    field.focus({ preventScroll: true });
    field.select();
  }

  /** @param {{card: PileCardJson, isNear: boolean}} props */
  render({ card, isNear }) {
    this.wasNear ||= isNear;
    if (!this.wasNear) return html`<li data-id=${card.id} class="far"><div class="frame" /></li>`;
    const { key } = card;
    const { editor, piles } = state.scene;
    const { drag, typing } = state;
    const isTile = sectionOf(key) === "tiles";
    const drawn = state.drawn.get(key);
    const face = state.showsBacks ? piles[sectionOf(key)].back : drawn?.face;
    const remarks = [...card.remarks, ...(state.hints.advice[key] ?? [])];
    const isFaulty = remarks.some(({ severity }) => severity === "error") || typing.get(key)?.trouble;
    const kinds = classes({
      faulty: isFaulty,
      warned: card.remarks.length > 0 && !isFaulty,
      lacking: editor && !card.text,
      [drag.isAfter ? "drop-after" : "drop-before"]: drag.over === key,
    });
    const field = (canEdit() || typing.has(key)) && html`<${TextField} card=${card} />`;
    // Or the words of a theme could not be selected with the mouse.
    const isDraggable = canEdit() && state.order === "deck" && !this.base?.querySelector(".frame textarea:focus");
    return html`<li data-id=${card.id} data-key=${key} class=${kinds}>
      <div class="frame" draggable=${isDraggable} onDragStart=${(event) => startDrag(event, key)} onDragEnd=${endDrag}>
        ${face && html`<${Face} face=${face} moment=${drawn?.moment} />`}
        ${isTile ? canEdit() && html`<${PictureButton} card=${card} />` : field}
        ${
          canEdit() &&
          html`<label class="tick"><input type="checkbox" aria-label=${say("select", { name: card.label })}
            checked=${state.selected.has(key)} onClick=${(event) => select(key, event.target.checked, event.shiftKey)} /></label>`
        }
      </div>
      ${editor && card.original && html`<p class="original" dir="auto">${card.original}</p>`}
      ${isTile && field}
      <${Trouble} card=${card} />
      ${isTile && !card.picture && canEdit() && html`<${Suggestions} card=${card} found=${drawn?.suggestions ?? []} />`}
      <${Caption} card=${card} />
      ${remarks.map(({ severity, text }) => html`<p class="remark ${severity}">${text}</p>`)}
      <${Figures} figures=${state.hints.figures[key]} />
    </li>`;
  }
}

/** @param {{card: PileCardJson}} props */
function PictureButton({ card }) {
  const isPhoto = card.picture === "photo";
  const label = say(isPhoto ? "crop-of" : "picture-of", { name: card.label });
  const open = () => (isPhoto ? openDialog(CropDialog, { key: card.key }) : openFinder([card.key]));
  return html`<button class="cover" aria-label=${label} title=${label} onClick=${open} />`;
}

/** @param {{card: PileCardJson, found: FoundJson[]}} props */
function Suggestions({ card, found }) {
  const choice = ({ name, url, code }) => html`<button aria-label=${say("use-picture", { name })} title=${name}
    onClick=${() => change("picture", { of: card.key, code })}><img alt="" src=${url} /></button>`;
  return html`<div class="suggestions">
    ${found.map(choice)}
    ${found.length === 0 && html`<button onClick=${() => openFinder([card.key])}><${Icon} name="picture" />${say("find")}</button>`}
  </div>`;
}

/** @param {{card: PileCardJson}} props */
function Caption({ card }) {
  const tags = card.tags.map(tagName).join(", ");
  if (!state.scene.editor) return html`<p class="caption"><span>${tags}</span><span>${card.line}</span></p>`;
  if (card.tags.includes(BORROWED) && canEdit()) {
    return html`<p class="borrowed">${say("borrowed")}
      <button data-once aria-label=${say("swap-of", { name: card.label })}
        onClick=${() => change("swap", { section: sectionOf(card.key), id: card.id })}>${say("swap")}</button>
    </p>`;
  }
  return (
    (tags || card.credit) && html`<p class="tags" dir="auto">${[tags, card.credit].filter(Boolean).join(" · ")}</p>`
  );
}

/** @param {{figures?: FiguresJson}} props */
function Figures({ figures }) {
  if (!figures?.text && !figures?.notes.length) return null;
  return html`<div class="figures">
    <p>${figures.verdicts.map((verdict) => html`<b>${verdict}</b>`)}${figures.text}</p>
    ${figures.notes.slice(-3).map((note) => html`<p><q dir="auto">${note}</q></p>`)}
  </div>`;
}
