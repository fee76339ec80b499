// The print panel: the choices, how many sheets they take, and the one file to print.
import { openDialog } from "../../shared/dialogs.js";
import { button, element, fill } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { keepChoice, loadChoices, USUAL_TOP_UP } from "./choices.js";
import { chooser, field, languageOptions, numbers, tick } from "./forms.js";
import { ask, editor } from "./server.js";

const PARTS = ["tiles", "themes", "board", "stones", "score-pad", "rules"];

export async function openPrinting() {
  const loaded = await loadChoices();
  if (!loaded) return;
  const { choices } = loaded;
  choices.language = editor.view.scene.language;
  avoidSameLanguage(choices);
  if (loaded.mayLack && (await lacksCards(choices))) choices.topUp = USUAL_TOP_UP;
  const { body } = openDialog(say("print"), "panel");
  const [summary, result] = [
    element("div", { className: "summary", role: "status" }),
    element("div", { className: "result", role: "status" }),
  ];
  const whole = button(say("printing.make"), () => print(whole, false), { className: "main" });
  const changed = button("", () => print(changed, true), { hidden: true });
  let latest;

  const plan = async () => {
    const asked = ask("plan", choices);
    latest = asked;
    const { value, refusal } = await asked;
    if (latest !== asked) return;
    whole.disabled = !value;
    const hasChangedParts = value?.hasChangedParts;
    changed.hidden = !(value?.changed || hasChangedParts) || choices.calibrate;
    changed.textContent = say(hasChangedParts ? "printing.changed-more" : "printing.changed", {
      count: value?.changed ?? 0,
    });
    fill(summary, [value, refusal], () => (value ? planned(value) : element("p", { className: "mistake" }, refusal)));
  };
  const set = (name, value) => {
    choices[name] = value;
    keepChoice(name, value);
    result.replaceChildren();
    plan();
  };
  const print = async (pressed, onlyChanged) => {
    if (body.querySelector("[aria-busy]")) return;
    pressed.setAttribute("aria-busy", true);
    result.replaceChildren(say("printing.working"));
    const { value, refusal } = await ask("print", { ...choices, changed: onlyChanged });
    pressed.removeAttribute("aria-busy");
    result.replaceChildren(...(value ? printed(value) : [element("p", { className: "mistake" }, refusal)]));
    result.querySelector("a")?.click();
    plan();
  };

  body.append(...choiceFields(choices, set), element("div", { className: "outcome" }, result, summary, changed, whole));
  await plan();
  whole.focus();
}

/** Choosing the second language as the first swaps the two. */
function avoidSameLanguage(choices) {
  if (choices.second !== choices.language) return;
  choices.second = editor.view.scene.editor.languages.find((code) => code !== choices.language) ?? "";
}

async function lacksCards(choices) {
  const { tiles, themes } = editor.view.scene.deck;
  return !tiles.entries.length || !themes.entries.length || (await ask("plan", choices)).value?.isShort;
}

function planned({ sheets, parts, tiles, isShort, notes }) {
  return [
    element("p", {}, element("b", {}, sheets), " ", element("span", { className: "faint" }, `(${parts})`)),
    element("p", { className: isShort ? "mistake" : "" }, [tiles, ...notes].join(" ")),
  ];
}

function printed({ files, arePages, advice }) {
  const link = ({ url, title }) =>
    element("a", { className: "button", href: url, ...(arePages ? { target: "_blank" } : { download: title }) }, title);
  const said = files.length ? [say(arePages ? "printing.pages" : "printing.ready")] : [];
  return [
    element("p", {}, element("b", {}, said), " ", advice.join(" ")),
    element("p", { className: "files" }, files.map(link)),
  ];
}

function choiceFields(choices, set) {
  const { scene } = editor.view;
  const choose = (name, options, read = String) =>
    field(
      say(`printing.${name}`),
      chooser(options, choices[name], (value) => set(name, read(value))),
    );
  const named = (name, values) => values.map((value) => [value, say(`printing.${name}-${value}`)]);
  const type = (name, properties = {}) => {
    const input = element("input", { value: choices[name], ...properties });
    input.onchange = () => set(name, input.type === "number" ? Number(input.value) : input.value);
    return field(say(`printing.${name}`), input);
  };
  const millimetres = (name, min, max) => type(name, { type: "number", min, max, step: "any" });
  const flag = (name) => tick(say(`printing.${name}`), choices[name], (isOn) => set(name, isOn));
  const part = (name) =>
    tick(say(`printing.part-${name}`), choices.only.includes(name), (isOn) =>
      set(
        "only",
        PARTS.filter((each) => (each === name ? isOn : choices.only.includes(each))),
      ),
    );
  const builtIn = Object.entries(scene.editor.builtIn);
  const languages = [...new Set([scene.language, ...scene.editor.languages])];
  const [first, second] = [element("div"), element("div")];
  const drawSecond = () => {
    const others = languageOptions(languages.filter((code) => code !== choices.language));
    second.replaceChildren(choose("second", [["", say("printing.none")], ...others]));
  };
  const setLanguage = (code) => {
    choices.language = code;
    avoidSameLanguage(choices);
    set("second", choices.second);
    drawSecond();
  };
  first.append(field(say("printing.language"), chooser(languageOptions(languages), choices.language, setLanguage)));
  drawSecond();
  const group = (className, ...children) => element("div", { className }, children.flat());
  return [
    group(
      "fields",
      choose("players", numbers(2, 8), Number),
      choose("paper", [
        ["a4", "A4"],
        ["letter", say("printing.letter")],
        ["a3", "A3"],
        ["legal", "Legal"],
      ]),
      choose("backs", named("backs", ["none", "duplex", "fold"])),
      choose("topUp", [["", say("printing.nothing")], ...builtIn]),
      choose("sets", numbers(1, 12), Number),
      languages.length > 1 && first,
      (languages.length > 1 || choices.second) && second,
    ),
    group("ticks", flag("lowInk"), flag("forSchool")),
    element(
      "details",
      {},
      element("summary", {}, say("printing.more")),
      element("fieldset", { className: "ticks" }, element("legend", {}, say("printing.parts")), PARTS.map(part)),
      group(
        "fields",
        type("names", { placeholder: "Ana, Ben, Cleo", dir: "auto" }),
        choose("themes", [["", say("printing.own-themes")], ...builtIn]),
        millimetres("tileSize", 20, 200),
        type("themeSize", { placeholder: "90x45" }),
        millimetres("bleed", 0, 10),
        choose("flip", named("flip", ["long", "short"])),
        millimetres("offsetX", -10, 10),
        millimetres("offsetY", -10, 10),
      ),
      flag("calibrate"),
    ),
  ];
}
