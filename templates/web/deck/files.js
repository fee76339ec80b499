// Files into the deck: dropped, chosen, or whole folders. They are uploaded, and then the server reads them together.
import { closeDialogs, Dialog } from "../shared/dialog.js";
import { html, redraw } from "../shared/drawing.js";
import { randomId } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { openMerge } from "./merge_panel.js";
import { tell } from "./messages.js";
import { ask, change } from "./server.js";
import { canEdit, state } from "./state.js";
import { typeOnNextLacking } from "./typing.js";

const MOST_BYTES = 200_000_000;
const AT_ONCE = 3;
const inNaturalOrder = new Intl.Collator(undefined, { numeric: true }).compare;

/**
 * @typedef {{file: File, name: string}} Found `name` begins with its folders, if a folder was given
 * @typedef {{of?: string, section?: string, isCopy?: boolean}} Purpose a picture's key, what a list's lines are, or a merge
 */

/** @param {Found[][]} items each a file, or a folder's files @param {Purpose} purpose */
function bringIn(items, purpose) {
  const sorted = items.filter((item) => item.length > 0).sort((a, b) => inNaturalOrder(a[0].name, b[0].name));
  const files = sorted.flatMap((found, item) => found.map((each) => ({ ...each, item })));
  if (files.length > 0) state.uploads.last = state.uploads.last.then(() => upload(files, purpose));
}

async function upload(files, { of = "", section = undefined, isCopy = false }) {
  const [drop, refusals] = [randomId(), []];
  Object.assign(state.uploads, { done: 0, count: files.length });
  const sendNext = async () => {
    for (let next = files.shift(); next; next = files.shift()) {
      redraw();
      // Of a film, the beginning is enough to be told that it is no photo.
      const content = /^(video|audio)\//.test(next.file.type) ? next.file.slice(0, 1024) : next.file;
      const { refusal, code } =
        content.size > MOST_BYTES
          ? { refusal: say("too-large", { most: MOST_BYTES / 1e6 }), code: "" }
          : await ask("upload", content, { drop, name: next.name, item: next.item });
      if (refusal) refusals.push(`${next.name}: ${refusal}`);
      if (["disk-full", "no-key"].includes(code)) files.length = 0;
      state.uploads.done += 1;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, sendNext));
  if (refusals.length < state.uploads.done) {
    if (isCopy) openMerge(drop);
    else if (of) await change("picture", { of, drop });
    else if ((await change("files", { drop, section })).result) openMerge();
    else if (!document.activeElement.matches("textarea, dialog *")) typeOnNextLacking();
  }
  state.uploads.count = 0;
  if (refusals.length)
    tell([...refusals, ...(state.messages.find((each) => !each.offer)?.lines ?? [])], { isRefusal: true });
  redraw();
}

function pick(properties, take) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, ...properties });
  input.onchange = () => {
    take([...input.files].map((file) => ({ file, name: file.webkitRelativePath || file.name })));
    input.remove();
  };
  input.oncancel = () => input.remove();
  document.body.appendChild(input).click();
}

/** It names no kinds of file: with `accept`, an iPhone converts each photo and calls it tempImage. */
export function chooseFiles(/** @type {Purpose} */ purpose = {}) {
  const alone = (found) => found.map((each) => [each]);
  pick({ multiple: !purpose.of && !purpose.isCopy }, (found) => bringIn(alone(found), purpose));
}

export const chooseFolder = () => pick({ webkitdirectory: true }, (found) => bringIn([found], {}));

export function PhotosDialog({ close }) {
  const closing = (choose) => () => {
    close();
    choose();
  };
  return html`<${Dialog} title=${say("add-photos")} close=${close} className="small">
    <p>${say("or-drop")}</p>
    <div class="choices">
      <button onClick=${closing(chooseFolder)}>${say("choose-folder")}</button>
      <button class="main" autofocus onClick=${closing(chooseFiles)}>${say("choose-photos")}</button>
    </div>
  <//>`;
}

/** @returns {Promise<Found[]>} */
async function filesIn(entry, prefix = "") {
  if (entry.isFile) {
    const file = await new Promise((resolve) => entry.file(resolve, () => resolve(null)));
    return file ? [{ file, name: prefix + entry.name }] : [];
  }
  const [reader, found] = [entry.createReader(), []];
  const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  // A folder gives its files a hundred at a time.
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const each of batch) found.push(...(await filesIn(each, `${prefix}${entry.name}/`)));
  }
  return found;
}

export function acceptDrops() {
  const listen = (type, react) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      react(event);
      redraw();
    });
  listen("dragover", () => Object.assign(state, { isDropping: canEdit() }));
  listen("dragleave", (event) =>
    Object.assign(state, { isDropping: state.isDropping && Boolean(event.relatedTarget) }),
  );
  listen("drop", async (event) => {
    state.isDropping = false;
    // What was dropped must be asked for at once: it is gone after the first await.
    const items = [...event.dataTransfer.items]
      .filter((item) => item.kind === "file")
      .map((item) => [item.webkitGetAsEntry(), item.getAsFile()])
      .map(([entry, file]) => (entry?.isDirectory ? filesIn(entry) : [{ file, name: file.name }]));
    const section = document.querySelector("dialog .of-tiles") ? "tiles" : undefined;
    if (!canEdit()) return;
    closeDialogs();
    bringIn(await Promise.all(items), { section });
  });
}
