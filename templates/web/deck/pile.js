// The tiles or the themes. Only the cards near the window are drawn; the others just keep their room.
import { Component, classes, html, redraw } from "../shared/drawing.js";
import { Card } from "./card.js";
import { drawInSight, PX_PER_MM } from "./faces.js";
import { dropCards, dragOver } from "./selection.js";
import { shownCards, state } from "./state.js";

const GAP_PX = 14;
const LARGEST_SCALE = 1.15;
const USUAL_MM = { tiles: 45, themes: 90 };

/** With which so many cards fill a row. Whatever their size on paper, they are about the usual one here. */
export function scaleFor(section, roomPx, columns) {
  const widthPx = Math.min(LARGEST_SCALE * USUAL_MM[section] * PX_PER_MM, (roomPx - 1 + GAP_PX) / columns - GAP_PX);
  return widthPx / (state.scene.piles[section].back.width * PX_PER_MM);
}

export class Pile extends Component {
  near = [0, 0];
  room = 0;
  cards = [];
  list = { current: null };
  /** The very same element for a far card spares Preact a look at it. */
  far = new WeakMap();

  componentDidMount() {
    addEventListener("scroll", this.measure, { passive: true });
    this.componentDidUpdate();
  }

  componentWillUnmount() {
    removeEventListener("scroll", this.measure);
    drawInSight(this.props.section, []);
  }

  componentDidUpdate() {
    this.measure();
    const keys = state.showsBacks ? [] : this.cards.slice(...this.near).map((card) => card.key);
    drawInSight(this.props.section, keys);
  }

  measure = () => {
    const { children, clientWidth } = this.list.current;
    const near = [-innerHeight, 1.5 * innerHeight].map((y) => firstBelow(children, y));
    if (String(near) === String(this.near) && clientWidth === this.room) return;
    // Until the room is known the cards have no size, and all would seem near.
    Object.assign(this, { near: this.room ? near : [0, 0], room: clientWidth });
    redraw();
  };

  render({ section }) {
    const { title, back, cards: all } = state.scene.piles[section];
    const [from, to] = this.near;
    const columns = Math.max(1, Math.round((this.room + GAP_PX) / (USUAL_MM[section] * PX_PER_MM + GAP_PX)));
    const scale = this.room ? scaleFor(section, this.room, columns) : 1;
    this.cards = shownCards(section);
    const item = (card, index) => {
      const isNear = (index >= from && index < to) || state.goal?.key === card.key || state.typing.has(card.key);
      if (!isNear && this.far.has(card)) return this.far.get(card);
      const element = html`<${Card} key=${state.firstKeys.get(card.key) ?? card.key} card=${card} isNear=${isNear} />`;
      if (!isNear) this.far.set(card, element);
      return element;
    };
    return html`<section id=${section} hidden=${this.cards.length === 0}>
      <h2>${title} <small>${state.search.trim() && `${this.cards.length} / `}${all.length}</small></h2>
      <ul ref=${this.list} class=${classes({ pile: true, bleeds: state.scene.bleed })} onDragOver=${dragOver} onDrop=${dropCards}
        style="--width:${back.width}mm;--height:${back.height}mm;--bleed:${state.scene.bleed}mm;--scale:${scale}">
        ${this.cards.map(item)}
      </ul>
    </section>`;
  }
}

/** By bisection: the index of the first element whose top is at that height in the window, or lower. */
export function firstBelow(elements, y) {
  let [low, high] = [0, elements.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (elements[middle].getBoundingClientRect().top < y) low = middle + 1;
    else high = middle;
  }
  return low;
}
