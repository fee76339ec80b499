// The ways to begin a deck, and one line that says what to do now.
import { button, byId, element, fill } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { KINDS } from "../deck_view.js";
import { nextLacking } from "./card_editor.js";
import { hints } from "./hints.js";
import { openPasting } from "./pasting.js";
import { chooseFolder, choosePhotos } from "./photos.js";
import { change, editor } from "./server.js";

async function whileBusy(event, name, facts) {
  const pressed = event.currentTarget;
  pressed.setAttribute("aria-busy", true);
  await change(name, facts);
  pressed.removeAttribute("aria-busy");
  document.dispatchEvent(new Event("added"));
}

export function showStart({ deck, editor: about }) {
  const isEmpty = about.canEdit && KINDS.every((kind) => deck[kind].entries.length === 0);
  document.body.classList.toggle("empty", isEmpty);
  byId("start").hidden = !isEmpty;
  const { photosBeside: count, builtIn, isNew } = about;
  const way = (key, ...buttons) =>
    element(
      "div",
      { className: "way" },
      element("h3", {}, say(`start.${key}`)),
      element("p", {}, say(`start.${key}-help`)),
      buttons.flat(),
    );
  fill(byId("start"), [count, isNew], () => [
    element("h2", {}, say("start.title")),
    element(
      "div",
      { className: "ways" },
      way(
        "photos",
        count > 0 &&
          button(say("start.beside", { count }), (event) => whileBusy(event, "photos_beside"), { className: "main" }),
        button(say("choose-photos"), choosePhotos, { className: count ? "" : "main" }),
        button(say("choose-folder"), chooseFolder),
      ),
      way(
        "list",
        button(say("paste.tiles.title"), () => openPasting("tiles")),
        button(say("paste.themes.title"), () => openPasting("themes")),
      ),
      isNew &&
        way(
          "built-in",
          Object.entries(builtIn).map(([name, title]) =>
            button(title, (event) => whileBusy(event, "copy", { deck: name })),
          ),
        ),
    ),
  ]);
  return isEmpty;
}

export function showNextStep(scene, isEmpty) {
  const [text, label, act] = isEmpty ? [] : nextStep(scene);
  const unused = scene.editor.canEdit && !isEmpty ? (hints.advice.unused ?? []) : [];
  const addUnused = (event) => whileBusy(event, "photos_beside", { names: unused });
  const line = (className, ...children) => element("p", { className }, children);
  fill(byId("next-step"), [text, label, unused, hints.figures.scope], () => [
    text && line("step", element("b", {}, text), label && button(label, act)),
    scene.editor.earlierCopy && line("aside", say("step.earlier-copy", { path: scene.editor.earlierCopy })),
    unused.length > 0 &&
      line(
        "aside",
        say("step.unused", {
          count: unused.length,
          names: unused.slice(0, 3).join(", ") + (unused.length > 3 ? ", …" : ""),
        }),
        button(say("step.add-unused"), addUnused),
      ),
    hints.figures.scope && line("aside", say("step.figures", { scope: hints.figures.scope })),
  ]);
}

function nextStep({ deck, editor: about, language }) {
  if (about.copyOf) return [say(`step.${about.copyOf}`), say("step.copy"), (event) => whileBusy(event, "copy")];
  if (!about.canEdit) return [say("step.mend-file")];
  const entries = KINDS.flatMap((kind) => deck[kind].entries);
  const count = (test) => entries.filter(test).length;
  const faulty = count((entry) => entry.remarks.some(({ severity }) => severity === "error"));
  if (faulty) return [say("step.faulty", { count: faulty }), say("step.show"), () => show(".faulty")];
  if (about.isBroken) return [say("step.mend-file")];
  const lacking = count((entry) => !entry.text);
  if (lacking)
    return [
      say(language === about.language ? "step.labels" : "step.translate", { count: lacking }),
      say("step.show"),
      focusLacking,
    ];
  const bare = deck.tiles.entries.filter((entry) => !entry.picture).length;
  if (bare) return [say("step.pictures", { count: bare }), say("step.show"), () => show(":has(.suggestions)")];
  if (deck.themes.entries.length === 0)
    return [say("step.themes"), say("paste.themes.title"), () => openPasting("themes")];
  return [say("step.ready")];
}

function show(selector) {
  document.querySelector(`main li${selector}`)?.scrollIntoView({ block: "center" });
}

export function focusLacking() {
  if (editor.view.scene.editor.canEdit) (nextLacking("tiles") ?? nextLacking("themes"))?.caption.focus();
}
