// The Play button: a table with the deck as it stands, in a tab of its own.
import { openDialog } from "../../shared/dialogs.js";
import { button, element } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { loadChoices, USUAL_TOP_UP } from "./choices.js";
import { ask } from "./server.js";

export async function openPlaying() {
  const loaded = await loadChoices();
  if (!loaded) return;
  const { choices, mayLack, table } = loaded;
  const { body, close } = openDialog(say("play"), "small");
  const mistake = element("p", { className: "mistake", role: "alert" });
  const open = async (lan) => {
    const tab = window.open("", "_blank"); // at once, or the browser would take it for a pop-up
    if (mayLack) choices.cards.top_up = USUAL_TOP_UP;
    const { value, refusal } = await ask("play", { choices, lan });
    if (value && tab) {
      tab.opener = null;
      tab.location = value;
      return close();
    }
    tab?.close();
    mistake.replaceChildren(refusal ?? element("a", { href: value, target: "_blank" }, say("playing.open")));
  };
  const way = (key, lan) =>
    element(
      "div",
      { className: "way" },
      button(say(`playing.${key}`), () => open(lan), { className: lan ? "main" : "" }),
      element("p", { className: "faint" }, say(`playing.${key}-help`)),
    );
  const back =
    table && element("a", { className: "button", href: table, target: "_blank", onclick: close }, say("playing.back"));
  const running =
    table && element("div", { className: "way" }, back, element("p", { className: "faint" }, say("playing.back-help")));
  body.append(...[running, way("phones", true), way("here", false), mistake].filter(Boolean));
}
