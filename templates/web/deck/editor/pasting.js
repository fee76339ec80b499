// A list of themes or of words, one a line.
import { openDialog } from "../../shared/dialogs.js";
import { button, element } from "../../shared/dom.js";
import { randomId } from "../../shared/storage.js";
import { say } from "../../shared/words.js";
import { chooser, field, languageOptions, withCommonLanguages } from "./forms.js";
import { chooseList } from "./photos.js";
import { change, editor } from "./server.js";

const typed = { tiles: "", themes: "" }; // kept, should the dialog be closed by mistake

export function openPasting(kind) {
  const { body, close } = openDialog(say(`paste.${kind}.title`), "pasting");
  const list = element("textarea", {
    rows: 10,
    dir: "auto",
    value: typed[kind],
    placeholder: say(`paste.${kind}.example`),
  });
  const group = randomId();
  const mistake = element("p", { className: "mistake", role: "alert" });
  const add = async () => {
    if (!list.value.trim() || go.disabled) return list.focus();
    go.disabled = true;
    const count = editor.view.scene.deck[kind].entries.length;
    const { refusal } = await change("paste", { section: kind, text: list.value, group }, { showsRefusal: true });
    go.disabled = false;
    mistake.textContent = refusal ?? "";
    if (refusal) return;
    typed[kind] = "";
    close();
    editor.view.piles[kind].found[count]?.item.scrollIntoView({ block: "nearest" });
  };
  const go = button(say("paste.add"), add, { className: "main" });
  const fromFile = () => {
    close();
    chooseList(kind);
  };
  list.oninput = () => {
    typed[kind] = list.value;
  };
  list.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) add();
  };
  body.append(
    element("label", { className: "field" }, say(`paste.${kind}.how`), list),
    ...(document.body.classList.contains("empty") ? [languageField(group)] : []),
    mistake,
    element("div", { className: "choices" }, button(say("paste.file"), fromFile), go),
  );
  list.focus();
}

/** A deck's first list decides its language. */
function languageField(group) {
  const { language } = editor.view.scene.editor;
  const choose = (code) => change("about", { key: "language", text: code, group });
  return field(say("paste.language"), chooser(languageOptions(withCommonLanguages([language])), language, choose));
}
