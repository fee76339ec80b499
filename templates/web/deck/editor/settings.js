// The deck's name, author and language, and its rules in words. Each change is saved at once.
import { openDialog } from "../../shared/dialogs.js";
import { button, element } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { keepChoice, keptChoices, USUAL_PLAYERS } from "./choices.js";
import { chooser, field, languageOptions, numbers, withCommonLanguages } from "./forms.js";
import { tell } from "./messages.js";
import { ask, change, editor } from "./server.js";

export async function openSettings() {
  const { value: forms, refusal } = await ask("forms");
  if (!forms) return tell([refusal], { isRefusal: true });
  const { body, close } = openDialog(say("settings"), "panel");
  const about = editor.view.scene.editor;
  const mistake = element("p", { className: "mistake", role: "alert" });
  const length = element("b", { role: "status" });
  let players = keptChoices()["players.count"] ?? forms.choices.players.count ?? USUAL_PLAYERS;
  let latest;

  const estimate = async () => {
    length.textContent = say("rules.estimating");
    const asked = ask("estimate", { players });
    latest = asked;
    const { value, refusal } = await asked;
    if (latest === asked) length.textContent = value ?? inFormWords(refusal, forms.rules);
  };
  const save = async (name, facts) => {
    const { refusal } = await change(name, facts, { showsRefusal: true });
    mistake.textContent = refusal ? `${say("not-changed")} ${inFormWords(refusal, forms.rules)}` : "";
    return !refusal;
  };
  const text = (key) => {
    const input = element("input", { value: about[key], dir: "auto", maxLength: 200 });
    input.onchange = () => save("about", { key, text: input.value });
    return field(say(`about.${key}`), input);
  };
  const languages = languageOptions(withCommonLanguages([about.language]));
  const setRule = async (name, value) => {
    if (await save("rules", { options: { [name]: value } })) estimate();
  };
  const setPlayers = (count) => {
    players = Number(count);
    keepChoice("players.count", players);
    estimate();
  };

  body.append(
    element(
      "div",
      { className: "fields" },
      text("name"),
      text("author"),
      field(
        say("about.language"),
        chooser(languages, about.language, (code) => save("about", { key: "language", text: code })),
      ),
    ),
    element("h3", {}, say("rules.title")),
    element(
      "div",
      { className: "fields" },
      forms.rules.map((option) => ruleField(option, setRule)),
    ),
    element(
      "div",
      { className: "outcome" },
      mistake,
      field(say("rules.players"), chooser(numbers(2, 8), players, setPlayers)),
      length,
      button(say("done"), close, { className: "main" }),
    ),
  );
  estimate();
}

/** A refusal calls an option what the deck's file does. */
function inFormWords(refusal, options) {
  const names = options.map(({ name }) => name);
  return refusal.replace(/^\w+|\w+_\w+/g, (word) =>
    names.includes(word) ? say("rules.named", { name: say(`rules.${word}.name`) }) : word,
  );
}

/** What is refused springs back to the value that the deck has. */
function ruleField({ name, usual, min, max, choices }, setRule) {
  const current = () => editor.view.scene.editor.rules[name] ?? usual ?? "";
  const set = async (value) => {
    await setRule(name, value);
    if (control.value === String(value ?? "")) control.value = current();
  };
  let control;
  if (max) {
    control = element("input", {
      type: "number",
      min,
      max,
      value: current(),
      placeholder: usual ?? say(`rules.${name}.unset`),
    });
    control.onchange = () => set(control.value === "" ? null : Number(control.value));
  } else {
    const values = choices ?? [true, false];
    const options = values.map((value) => [value, say(`rules.${name}.is-${value}`)]);
    control = chooser(options, current(), (typed) => set(values.find((value) => String(value) === typed)));
  }
  return field(say(`rules.${name}.name`), control, say(`rules.${name}.help`));
}
