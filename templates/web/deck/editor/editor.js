// The editor: the preview's view of the deck, with cards that can be changed, and its panels.
import { byId, fill } from "../../shared/dom.js";
import { inBrowser } from "../../shared/storage.js";
import { languageName, say } from "../../shared/words.js";
import { DeckView, isTyping, KINDS } from "../deck_view.js";
import { CardEditor } from "./card_editor.js";
import { withCommonLanguages } from "./forms.js";
import { askForHints, inChosenOrder, showOrders } from "./hints.js";
import { focusLacking, showNextStep, showStart } from "./next_step.js";
import { openPasting } from "./pasting.js";
import { acceptDrops, offerPhotos } from "./photos.js";
import { openPlaying } from "./playing.js";
import { openPrinting } from "./printing.js";
import { allowReordering, clearSelection, deleteSelected, showSelection } from "./selection.js";
import { change, editor, onRevision } from "./server.js";
import { openSettings } from "./settings.js";

const view = new DeckView((kind, card) => new CardEditor(kind, card));
const pageLanguages = document.documentElement.dataset.languages.split(" ");
const captions = () => KINDS.flatMap((kind) => view.piles[kind].all.map((card) => card.caption));

function firstPageLanguage() {
  if ("fixedLanguage" in document.documentElement.dataset) return document.documentElement.lang;
  const wishes = [inBrowser.get("page-language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wishes.find((code) => pageLanguages.includes(code)) ?? document.documentElement.lang;
}

function showEditor(scene) {
  const about = scene.editor;
  const isEmpty = showStart(scene);
  for (const each of document.querySelectorAll(".adds, #settings")) each.disabled = !about.canEdit;
  for (const id of ["print", "play"]) byId(id).disabled = isEmpty || about.isBroken || !scene.deck;
  byId("undo").disabled = !about.canUndo;
  byId("redo").disabled = !about.canRedo;
  byId("live").hidden = about.isNew || !about.canEdit;
  byId("saved-in").textContent = about.copyOf
    ? ""
    : say(about.isNew ? "will-save-in" : "saved-in", { folder: about.folder });
  fill(byId("page-language"), [], () =>
    pageLanguages.map((code) => new Option(languageName(code), code, false, code === scene.spoken)),
  );
  showNextStep(scene, isEmpty);
  showOrders();
  showSelection();
  askForHints();
}

function onkey(event) {
  if (document.querySelector("dialog[open]") || !view.scene) return;
  const key = event.key?.toLowerCase();
  // While something is being typed, the field has its own undo.
  const hasOwnUndo =
    event.target === byId("search") || captions().some((each) => each.field === event.target && each.isBusy);
  if ((event.ctrlKey || event.metaKey) && ["z", "y"].includes(key) && !hasOwnUndo) {
    event.preventDefault();
    change(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (!isTyping(event)) {
    if (key === "delete" || key === "backspace") deleteSelected();
    if (key === "escape") clearSelection();
  }
}

const BUTTONS = {
  undo: () => change("undo"),
  redo: () => change("redo"),
  settings: openSettings,
  play: openPlaying,
  print: openPrinting,
  "add-photos": offerPhotos,
  "add-words": () => openPasting("tiles"),
  "add-themes": () => openPasting("themes"),
};

editor.view = view;
view.onshow = showEditor;
view.onchange = onRevision;
view.arranged = inChosenOrder;
view.languageChoices = () => withCommonLanguages(view.scene.languages);
if (!view.switches.has("page")) view.switches.set("page", firstPageLanguage());
for (const [id, act] of Object.entries(BUTTONS)) byId(id).onclick = act;
for (const kind of KINDS) {
  allowReordering(kind);
  // A plain link would replace the key in the address.
  byId(`to-${kind}`).onclick = (event) => {
    event.preventDefault();
    byId(kind).scrollIntoView();
  };
}
byId("order").onchange = () => view.showDeck();
byId("page-language").onchange = ({ target }) => {
  inBrowser.set("page-language", target.value);
  view.choose("page", target.value);
};
document.addEventListener("keydown", onkey);
document.addEventListener("added", () => document.activeElement.matches("textarea, dialog *") || focusLacking());
addEventListener("focus", () => view.scene && askForHints({ always: true }));
addEventListener("hashchange", () => location.reload());
addEventListener("beforeunload", (event) => {
  const typing = captions().filter((each) => each.isBusy);
  for (const each of typing) each.save();
  if (typing.some((each) => !each.sending)) event.preventDefault();
});
acceptDrops();
view.follow();
