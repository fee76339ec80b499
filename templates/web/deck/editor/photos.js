// Photos into the deck: dropped, chosen, or a whole folder. They go one by one, so that the first shows at once.
import { openDialog } from "../../shared/dialogs.js";
import { button, byId, element } from "../../shared/dom.js";
import { randomId } from "../../shared/storage.js";
import { say } from "../../shared/words.js";
import { openFinder } from "../finder.js";
import { showProgress, tell } from "./messages.js";
import { ask, change, editor, settled } from "./server.js";

const MOST_BYTES = 200_000_000;
const PICTURE = /\.(jpe?g|jfif|png|webp|gif|tiff?|bmp|svg|hei[cf]|avif)$|^[^.]*$/i;
const LIST = /\.(txt|csv|tsv|xlsx|xlsm|ods|ya?ml)$/i;
const LITTER = /(^|\/)(\.|~\$|__MACOSX|thumbs\.db$|desktop\.ini$)/i;
const inNaturalOrder = new Intl.Collator(undefined, { numeric: true }).compare;
let uploading = Promise.resolve();

/** Each of `found` has a `file`, and a `name` that may begin with folders. */
function addFiles(found, facts = {}) {
  const seen = found.filter(({ name }) => !LITTER.test(name)).sort((a, b) => inNaturalOrder(a.name, b.name));
  const isWanted = ({ file }) => PICTURE.test(file.name) || (seen.length === 1 && !facts.id && LIST.test(file.name));
  const others = seen.filter((each) => !isWanted(each)).map(({ name }) => say("no-photo", { name }));
  uploading = uploading.then(() => upload(seen.filter(isWanted), { group: randomId(), ...facts }, others));
}

async function upload(files, facts, notes) {
  const progress = showProgress("adding", files.length);
  await settled();
  for (const [done, { file, name }] of files.entries()) {
    progress(done + 1);
    const outcome =
      file.size > MOST_BYTES
        ? { refusal: say("too-large", { most: MOST_BYTES / 1e6 }) }
        : await ask("upload", file, { name, ...facts });
    notes.push(...(outcome.value?.notes ?? [`${name}: ${outcome.refusal}`]));
    if (["disk-full", "no-key"].includes(outcome.code)) break;
  }
  progress(null);
  tell(notes);
  await editor.view.load({ saved: true });
  if (!facts.id) document.dispatchEvent(new Event("added"));
}

function pickFiles(properties, facts) {
  const input = element("input", { type: "file", hidden: true, ...properties });
  input.onchange = () => {
    // The chosen folder's own name is no tag.
    const named = (file) => ({ file, name: file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name });
    addFiles([...input.files].map(named), facts);
    input.remove();
  };
  input.oncancel = () => input.remove();
  document.body.append(input);
  input.click();
}

const PHOTOS = "image/*,.heic,.heif";
export const choosePhotos = () => pickFiles({ multiple: true, accept: PHOTOS });
export const chooseFolder = () => pickFiles({ webkitdirectory: true });
export const chooseList = (section) => pickFiles({ accept: ".txt,.csv,.tsv,.xlsx,.ods" }, { section });

export function offerPhotos() {
  const { body, close } = openDialog(say("add-photos"), "small");
  const closing = (choose) => () => {
    close();
    choose();
  };
  const choices = [
    button(say("choose-folder"), closing(chooseFolder)),
    button(say("choose-photos"), closing(choosePhotos), { className: "main" }),
  ];
  body.append(element("p", {}, say("or-drop")), element("div", { className: "choices" }, choices));
  choices[1].focus();
}

export function choosePicture(entry) {
  const { scene } = editor.view;
  const choose = ({ code }) => {
    byId("finder").close();
    change("picture", { id: entry.id, code });
  };
  byId("own-photo").onclick = () => {
    byId("finder").close();
    pickFiles({ accept: PHOTOS }, { id: entry.id });
  };
  const switches = { page: scene.spoken, "low-ink": Number(scene.lowInk) };
  openFinder(switches, choose, { typed: entry.text || entry.original, hint: say("choose-picture") });
}

async function* filesIn(entry, prefix) {
  if (entry.isFile) {
    const file = await new Promise((resolve) => entry.file(resolve, () => resolve(null)));
    if (file) yield { file, name: prefix + entry.name };
    return;
  }
  const reader = entry.createReader();
  const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  // A folder gives its files a hundred at a time.
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const each of batch) yield* filesIn(each, each.isFile ? prefix : `${prefix}${each.name}/`);
  }
}

export function acceptDrops() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    byId("drop").hidden = !editor.view.scene?.editor.canEdit;
  });
  byId("drop").ondragleave = () => {
    byId("drop").hidden = true;
  };
  document.addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    byId("drop").hidden = true;
    const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = [];
    // What was dropped must be asked for at once: it is gone after the first await.
    for (const [entry, file] of dropped.map((item) => [item.webkitGetAsEntry(), item.getAsFile()])) {
      if (!entry?.isDirectory) found.push({ file, name: file.name });
      else for await (const each of filesIn(entry, "")) found.push(each);
    }
    if (editor.view.scene?.editor.canEdit) addFiles(found);
  });
}
