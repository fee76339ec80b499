// Finds the theme on a printed card by any of its words, or takes one of the table's own.
import { openDialog } from "../shared/dialogs.js";
import { button, element } from "../shared/dom.js";
import { folded, say } from "../shared/words.js";
import { actAsHost, connection, request } from "./connection.js";

const MOST_SHOWN = 30;
const wordsOf = (text) =>
  folded(text)
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export async function searchTheme() {
  const { body, close } = openDialog(say("referee.choose-theme"), "small theme-search");
  const input = element("input", {
    type: "search",
    placeholder: say("referee.theme-words"),
    "aria-label": say("referee.theme-words"),
    maxLength: 1000,
    autocomplete: "off",
    dir: "auto",
  });
  const list = element("div", { className: "found" });
  let themes = [];
  const use = (text) => () => {
    close();
    actAsHost("theme", { text });
  };
  const show = () => {
    const [typed, wanted] = [input.value.trim(), wordsOf(input.value)];
    const hasWords = (text) => wanted.every((word) => wordsOf(text).some((each) => each.startsWith(word)));
    const found = themes.filter(({ aliases }) => aliases.some(hasWords));
    const isKnown = found.some(({ aliases }) => aliases.some((text) => String(wordsOf(text)) === String(wanted)));
    const own =
      typed && !isKnown && button(say("referee.use-own-theme", { text: typed }), use(typed), { className: "own" });
    const buttons = found.slice(0, MOST_SHOWN).map(({ text }) => button(text, use(text), { dir: "auto" }));
    list.replaceChildren(...buttons, ...(own ? [own] : []));
  };
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) list.firstChild?.click();
  };
  input.oninput = show;
  body.append(element("form", { onsubmit }, input), list);
  input.focus();
  themes = (await request("_/themes", { secret: connection.key, ms: 30_000 }))?.content ?? [];
  show();
}
