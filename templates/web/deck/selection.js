// Several cards at once: to tag, to move or to delete.
import { Dialog, openDialog, typedInto } from "../shared/dialog.js";
import { html, IconButton, submitting } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { openDeleted } from "./deleted.js";
import { Tick } from "./forms.js";
import { tell } from "./messages.js";
import { change } from "./server.js";
import { cardsOf, SECTIONS, sectionOf, shownCards, state, tagName } from "./state.js";

const ALWAYS_OFFERED = ["adult", "gender"];

const idsAmong = (section, keys) =>
  cardsOf(section)
    .filter(({ key }) => keys.has(key))
    .map(({ id }) => id);
const bySection = (keys) => ({ tiles: idsAmong("tiles", keys), themes: idsAmong("themes", keys) });

/** With `isRange`, all from the card that was ticked before. */
export function select(key, isOn, isRange) {
  const keys = shownCards(sectionOf(key)).map((card) => card.key);
  const other = isRange && keys.includes(state.lastTicked) ? state.lastTicked : key;
  const [from, to] = [keys.indexOf(key), keys.indexOf(other)].sort((a, b) => a - b);
  for (const each of keys.slice(from, to + 1)) state.selected[isOn ? "add" : "delete"](each);
  state.lastTicked = key;
}

export function SelectionBar() {
  const chosen = bySection(state.selected);
  const sections = SECTIONS.filter((section) => chosen[section].length > 0);
  if (sections.length === 0) return null;
  const selectAll = () => {
    for (const { key } of sections.flatMap(shownCards)) state.selected.add(key);
  };
  return html`<div id="selection" role="toolbar" aria-label=${say("selection")}>
    <b>${say("selected", { count: chosen.tiles.length + chosen.themes.length })}</b>
    <button onClick=${selectAll}>${say("select-all")}</button>
    <button onClick=${() => openDialog(Tags, { typed: "" })}>${say("tags")}</button>
    ${
      sections.length === 1 &&
      state.order === "deck" &&
      html`<${IconButton} name="left" label=${say("move-earlier")} onClick=${() => step(sections[0], -1)} />
        <${IconButton} name="right" label=${say("move-later")} onClick=${() => step(sections[0], 1)} />`
    }
    <button onClick=${() => deleteCards(state.selected)}>${say("delete")}</button>
    <${IconButton} name="close" label=${say("select-none")} onClick=${() => state.selected.clear()} />
  </div>`;
}

/** @param {Set<string>} keys */
export async function deleteCards(keys) {
  const chosen = bySection(keys);
  const count = chosen.tiles.length + chosen.themes.length;
  if (count === 0) return;
  for (const key of [...keys]) state.selected.delete(key);
  const { value, result: deletion } = await change("delete", chosen);
  const act = () => (state.scene.editor.deleted > count ? openDeleted() : change("restore", { deletion }));
  const offer = { label: say("bring-back"), act };
  if (value) tell([say("deleted", { count })], { offer });
}

function step(section, way) {
  change("move", () => {
    const [all, ids] = [cardsOf(section).map(({ id }) => id), idsAmong(section, state.selected)];
    return { section, ids, before: all.filter((id) => !ids.includes(id))[Math.max(0, all.indexOf(ids[0]) + way)] };
  });
}

function Tags({ own, close }) {
  const cards = [...state.cards.values()];
  const chosen = cards.filter(({ key }) => state.selected.has(key));
  const setTag = async (tag, carried) => {
    own.pending = { tag, carried };
    await change("tag", { ...bySection(state.selected), tag, carried });
    own.pending = null;
  };
  const addTyped = () => {
    if (own.typed.trim()) setTag(own.typed, true);
    own.typed = "";
  };
  const tick = (tag) => {
    const count = chosen.filter(({ tags }) => tags.includes(tag)).length;
    const isOn = own.pending?.tag === tag ? own.pending.carried : count === chosen.length;
    return html`<${Tick} key=${tag} label=${tagName(tag)} checked=${isOn} indeterminate=${count > 0 && !isOn} set=${(carried) => setTag(tag, carried)} />`;
  };
  const finish = () => {
    addTyped();
    close();
  };
  return html`<${Dialog} title=${say("tags")} close=${close} className="small">
    <form onSubmit=${submitting(addTyped)}>
      <input dir="auto" maxlength="100" aria-label=${say("new-tag")} placeholder=${say("new-tag")} autofocus
        value=${own.typed} onInput=${typedInto(own, "typed")} />
    </form>
    ${[...new Set([...cards.flatMap(({ tags }) => tags), ...ALWAYS_OFFERED])].map(tick)}
    <div class="choices"><button class="main" onClick=${finish}>${say("done")}</button></div>
  <//>`;
}

/** A card is dragged by its picture, or a theme by its emblem, and takes the other selected ones along. */
export function startDrag(event, key) {
  if (event.target !== event.currentTarget) return;
  state.drag.keys = state.selected.has(key)
    ? [...state.selected].filter((each) => sectionOf(each) === sectionOf(key))
    : [key];
  event.dataTransfer.setData("application/x-card", key);
}

export function dragOver(event) {
  const item = event.target.closest("li[data-key]");
  if (!item || !state.drag.keys.length || sectionOf(item.dataset.key) !== sectionOf(state.drag.keys[0])) return;
  event.preventDefault();
  const { left, width } = item.getBoundingClientRect();
  Object.assign(state.drag, { over: item.dataset.key, isAfter: event.clientX > left + width / 2 });
}

export function dropCards(event) {
  const { keys, over, isAfter } = state.drag;
  if (!over) return;
  event.preventDefault();
  const [section, cards] = [sectionOf(over), cardsOf(sectionOf(over))];
  const later = cards.slice(cards.findIndex(({ key }) => key === over) + Number(isAfter));
  change("move", {
    section,
    ids: idsAmong(section, new Set(keys)),
    before: later.find(({ key }) => !keys.includes(key))?.id,
  });
  endDrag();
}

export function endDrag() {
  state.drag = { keys: [], over: "", isAfter: false };
}
