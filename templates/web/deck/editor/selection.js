// Several cards at once: to tag, to move or to delete.
import { openDialog } from "../../shared/dialogs.js";
import { button, byId, element, fill, iconButton } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { KINDS } from "../deck_view.js";
import { tagName } from "../pile.js";
import { isInDeckOrder } from "./hints.js";
import { tell } from "./messages.js";
import { change, editor } from "./server.js";

const ALWAYS_OFFERED = ["adult", "gender"];
const selected = { tiles: new Set(), themes: new Set() };
let lastTicked = null;

const entriesOf = (kind) => editor.view.scene.deck?.[kind].entries ?? [];
const idsOf = (kind) => entriesOf(kind).map(({ id }) => id);
const shownIds = (kind) => editor.view.piles[kind].found.map((card) => card.caption.entry.id);
const chosen = () =>
  Object.fromEntries(KINDS.map((kind) => [kind, idsOf(kind).filter((id) => selected[kind].has(id))]));

export const isSelected = (kind, id) => selected[kind].has(id);

/** With `isRange`, all from the card that was ticked before. */
export function select(kind, id, isOn, isRange) {
  const ids = shownIds(kind);
  const ends = [ids.indexOf(id), isRange && lastTicked?.kind === kind ? ids.indexOf(lastTicked.id) : -1];
  const [from, to] = ends[1] < 0 ? [ends[0], ends[0]] : ends.sort((a, b) => a - b);
  for (const each of ids.slice(from, to + 1)) selected[kind][isOn ? "add" : "delete"](each);
  lastTicked = { kind, id };
  showSelection();
}

export function clearSelection() {
  for (const kind of KINDS) selected[kind].clear();
  showSelection();
}

export function showSelection() {
  const now = chosen();
  const kinds = KINDS.filter((kind) => now[kind].length > 0);
  const count = now.tiles.length + now.themes.length;
  for (const kind of KINDS) {
    selected[kind] = new Set(now[kind]);
    for (const { caption } of editor.view.piles[kind].all) caption.box.checked = isSelected(kind, caption.entry.id);
  }
  const selectAll = () => {
    for (const kind of kinds) selected[kind] = new Set([...selected[kind], ...shownIds(kind)]);
    showSelection();
  };
  const canMove = kinds.length === 1 && isInDeckOrder();
  byId("selection").hidden = count === 0;
  fill(byId("selection"), [count, kinds, canMove], () => [
    element("b", {}, say("selected", { count })),
    button(say("select-all"), selectAll),
    button(say("tags"), openTags),
    canMove && iconButton("left", say("move-earlier"), () => step(kinds[0], -1)),
    canMove && iconButton("right", say("move-later"), () => step(kinds[0], 1)),
    button(say("delete"), deleteSelected),
    iconButton("close", say("select-none"), clearSelection),
  ]);
}

export const deleteSelected = () => deleteCards(chosen());

export async function deleteCards({ tiles = [], themes = [] }) {
  const count = tiles.length + themes.length;
  if (count === 0 || !(await change("delete", { tiles, themes })).value) return;
  tell([say("deleted", { count })], { offer: button(say("bring-back"), () => change("undo")) });
}

function step(kind, way) {
  change("move", () => {
    const ids = chosen()[kind];
    const others = idsOf(kind).filter((id) => !ids.includes(id));
    return { section: kind, ids, before: others[Math.max(0, idsOf(kind).indexOf(ids[0]) + way)] };
  });
}

function openTags() {
  const { body, close } = openDialog(say("tags"), "small");
  const [list, name] = [
    element("div"),
    element("input", { dir: "auto", maxLength: 100, "aria-label": say("new-tag"), placeholder: say("new-tag") }),
  ];
  const setTag = async (tag, carried) => {
    await change("tag", { ...chosen(), tag, carried });
    draw();
  };
  const draw = () => {
    const own = KINDS.flatMap((kind) => entriesOf(kind).filter(({ id }) => isSelected(kind, id)));
    const tags = [...new Set([...KINDS.flatMap(entriesOf).flatMap((entry) => entry.tags), ...ALWAYS_OFFERED])];
    const counts = tags.map((tag) => own.filter((entry) => entry.tags.includes(tag)).length);
    fill(list, [tags, counts], () =>
      tags.map((tag, index) => {
        const isOnAll = counts[index] === own.length;
        const box = element("input", {
          type: "checkbox",
          checked: isOnAll,
          indeterminate: counts[index] > 0 && !isOnAll,
          "data-key": tag,
        });
        box.onchange = () => setTag(tag, box.checked);
        return element("label", { className: "tickable" }, box, tagName(tag));
      }),
    );
  };
  const addTyped = () => {
    if (name.value.trim()) setTag(name.value, true);
    name.value = "";
  };
  const finish = () => {
    addTyped();
    close();
  };
  name.onkeydown = (event) => {
    if (event.key === "Enter") addTyped();
  };
  draw();
  body.append(name, list, element("div", { className: "choices" }, button(say("done"), finish, { className: "main" })));
  name.focus();
}

/** A card is dragged by its picture, or a theme by its tower, and takes the other selected ones along. */
export function allowReordering(kind) {
  const { list } = editor.view.piles[kind];
  let dragged = null;
  let over = null;
  const mark = (item, isAfter) => {
    over?.classList.remove("drop-before", "drop-after");
    over = item;
    over?.classList.add(isAfter ? "drop-after" : "drop-before");
  };
  list.ondragstart = (event) => {
    const id = event.target.matches?.(".frame") && event.target.parentElement.dataset.id;
    if (!id) return;
    if (!editor.view.scene.editor.canEdit || !isInDeckOrder()) return event.preventDefault();
    dragged = isSelected(kind, id) ? chosen()[kind] : [id];
    event.dataTransfer.setData("application/x-card", id);
  };
  list.ondragover = (event) => {
    const item = dragged && event.target.closest("li");
    if (!item) return;
    event.preventDefault();
    const { left, width } = item.getBoundingClientRect();
    mark(item, event.clientX > left + width / 2);
  };
  list.ondrop = (event) => {
    if (!dragged || !over) return;
    event.preventDefault();
    const ids = idsOf(kind);
    const from = ids.indexOf(over.dataset.id) + (over.classList.contains("drop-after") ? 1 : 0);
    change("move", { section: kind, ids: dragged, before: ids.slice(from).find((id) => !dragged.includes(id)) });
  };
  list.ondragend = () => {
    dragged = null;
    mark(null);
  };
}
