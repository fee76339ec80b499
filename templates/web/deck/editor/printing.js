// The print panel: the choices, how many sheets they take, and the one file to print.
import { openDialog } from "../../shared/dialogs.js";
import { button, element, fill } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { keepChoice, loadChoices, setChoice, USUAL_TOP_UP } from "./choices.js";
import { avoidSameLanguage, choiceFields } from "./print_fields.js";
import { ask, editor } from "./server.js";

export async function openPrinting() {
  const forms = await loadChoices();
  if (!forms) return;
  const { choices } = forms;
  avoidSameLanguage(choices);
  if (forms.mayLack && (await lacksCards(choices))) choices.cards.top_up = USUAL_TOP_UP;
  const { body } = openDialog(say("print"), "panel");
  const [summary, result] = [
    element("div", { className: "summary", role: "status" }),
    element("div", { className: "result", role: "status" }),
  ];
  const whole = button(say("printing.make"), () => print(whole, false), { className: "main" });
  const changed = button("", () => print(changed, true), { hidden: true });
  let latest;
  let waiting = null; // a request that was made during a print
  let running = null;

  const plan = async () => {
    const asked = ask("plan", { choices });
    latest = asked;
    const { value, refusal } = await asked;
    if (latest !== asked) return;
    if (value) fields.showPlayers(value.players);
    whole.disabled = !value;
    const hasChangedParts = value?.hasChangedParts;
    changed.hidden = !(value?.changed || hasChangedParts) || choices.setup.calibrate;
    changed.textContent = say(hasChangedParts ? "printing.changed-more" : "printing.changed", {
      count: value?.changed ?? 0,
    });
    fill(summary, [value, refusal], () => (value ? planned(value) : element("p", { className: "mistake" }, refusal)));
  };

  const set = (path, value) => {
    setChoice(choices, path, value);
    keepChoice(path, value);
    if (!running) result.replaceChildren();
    plan();
  };

  /** One at a time. A file whose choices have been changed meanwhile is not handed out as if it had the new ones. */
  const print = async (pressed, onlyChanged) => {
    const wanted = () => JSON.stringify({ ...choices, setup: { ...choices.setup, changed: onlyChanged } });
    if (running) {
      waiting = running === wanted() ? null : [pressed, onlyChanged];
      return;
    }
    running = wanted();
    pressed.setAttribute("aria-busy", true);
    result.replaceChildren(say("printing.working"));
    const { value, refusal } = await ask("print", { choices: JSON.parse(running) });
    const [isCurrent, next] = [running === wanted(), waiting];
    [running, waiting] = [null, null];
    pressed.removeAttribute("aria-busy");
    if (!value) result.replaceChildren(element("p", { className: "mistake" }, refusal));
    else result.replaceChildren(...printed(value, isCurrent));
    if (isCurrent) result.querySelector("a")?.click();
    if (next) print(...next);
    plan();
  };

  const fields = choiceFields(forms, set);
  body.append(...fields.elements, element("div", { className: "outcome" }, result, summary, changed, whole));
  await plan();
  whole.focus({ preventScroll: true });
}

async function lacksCards(choices) {
  const { tiles, themes } = editor.view.scene.deck;
  return !tiles.entries.length || !themes.entries.length || (await ask("plan", { choices })).value?.isShort;
}

function planned({ sheets, parts, tiles, isShort, notes }) {
  return [
    element("p", {}, element("b", {}, sheets), " ", element("span", { className: "faint" }, `(${parts})`)),
    element("p", { className: isShort ? "mistake" : "" }, [tiles, ...notes].join(" ")),
  ];
}

function printed({ files, arePages, advice }, isCurrent) {
  const link = ({ url, title }) =>
    element("a", { className: "button", href: url, ...(arePages ? { target: "_blank" } : { download: title }) }, title);
  const said = files.length ? [say(`printing.${!isCurrent ? "outdated" : arePages ? "pages" : "ready"}`)] : [];
  return [
    element("p", {}, element("b", {}, said), " ", advice.join(" ")),
    element("p", { className: "files" }, files.map(link)),
  ];
}
