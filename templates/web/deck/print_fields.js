// The fields of the print panel. Each shows one of the server's `PrintChoices`.
import { html } from "../shared/drawing.js";
import { LANGUAGES } from "../shared/languages.js";
import { say } from "../shared/words.js";
import { Chooser, Input, languageOptions, numbers, Tick, titled } from "./forms.js";
import { setSwitch } from "./server.js";
import { state } from "./state.js";

const NOT_FOR_SCHOOL = ["adult", "gender"];
const USUAL_THEME_MM = [90, 45];

/** @param {{form: PrintFormJson}} props */
export function PrintFields({ form: { choices, parts, papers } }) {
  const { cards, setup, players } = choices;
  const { builtIn, languages } = state.scene.editor;
  const into = (group, name) => (value) => Object.assign(group, { [name]: value });
  const choose = (text, group, name, options, set = into(group, name)) =>
    html`<${Chooser} label=${say(`printing.${text}`)} options=${options} value=${group[name]} set=${set} />`;
  const named = (text, values) => values.map((value) => [value, say(`printing.${text}-${value}`)]);
  const flag = (text, checked, set) => html`<${Tick} label=${say(`printing.${text}`)} checked=${checked} set=${set} />`;
  const millimetres = (text, range, value, set) =>
    html`<${Input} label=${say(`printing.${text}`)} range=${range} value=${value} set=${(typed) => set(typed ?? value)} />`;
  const length = (text, name, range) => millimetres(text, range, setup[name], into(setup, name));
  const pair = (texts, name, range, values = setup[name]) =>
    texts.map((text, index) =>
      millimetres(text, range, values[index], (value) =>
        into(setup, name)(Object.assign([...values], { [index]: value })),
      ),
    );
  const part = ({ name, title, isUsual }) => {
    const isIn = (each, isOn) => (each === name ? isOn : setup.only.includes(each));
    const set = (isOn) => into(setup, "only")(parts.map((each) => each.name).filter((each) => isIn(each, isOn)));
    return html`<${Tick} label=${isUsual ? title : say(`printing.with-${name}`)} checked=${setup.only.includes(name)}
      disabled=${String(setup.only) === name} set=${set} />`;
  };
  const setForSchool = (isOn) => {
    cards.without = [...cards.without.filter((tag) => !NOT_FOR_SCHOOL.includes(tag)), ...(isOn ? NOT_FOR_SCHOOL : [])];
  };
  // Choosing the second language as the first swaps the two.
  const setLanguage = (code) => {
    if (setup.second_language === code) setup.second_language = cards.card_language;
    cards.card_language = code;
    setSwitch("cards", code);
  };
  // More names raise the count, and a lower count drops the last names. Seats need no name.
  const setCount = (count) => Object.assign(players, { count, names: players.names.slice(0, count) });
  const seconds = [...languages, setup.second_language].filter((code) => code && code !== cards.card_language);

  return html`<div class="fields">
      ${choose("players", players, "count", numbers(2, 8), setCount)}
      <${Input} label=${say("printing.names")} placeholder="Ana, Ben, Cleo" value=${players.names.join(", ")} set=${(text) => into(players, "names")([text])} />
      <${Paper} setup=${setup} papers=${papers} />
      ${choose("backs", setup, "backs", named("backs", ["none", "duplex", "fold"]))}
      ${choose("sets", setup, "sets", numbers(1, 12))}
      ${choose("box-language", cards, "language", languageOptions([...LANGUAGES, cards.language]))}
      ${seconds.length > 0 && choose("language", cards, "card_language", languageOptions([...languages, cards.card_language]), setLanguage)}
      ${seconds.length > 0 && choose("second", setup, "second_language", [[null, say("printing.none")], ...languageOptions(seconds)])}
    </div>
    <div class="ticks">
      ${parts.filter((each) => !each.isUsual).map(part)}
      ${flag("lowInk", setup.low_ink, into(setup, "low_ink"))}
      ${flag(
        "forSchool",
        NOT_FOR_SCHOOL.every((tag) => cards.without.includes(tag)),
        setForSchool,
      )}
    </div>
    <details>
      <summary>${say("printing.more")}</summary>
      <fieldset class="ticks"><legend>${say("printing.parts")}</legend>${parts.filter((each) => each.isUsual).map(part)}</fieldset>
      <div class="fields">
        ${choose("themes", cards, "themes", [[null, say("printing.own-themes")], ...titled(builtIn)])}
        ${length("tileSize", "tile_size_mm", [20, 200])}
        ${pair(["themeWidth", "themeHeight"], "theme_size_mm", [20, 280], setup.theme_size_mm ?? USUAL_THEME_MM)}
        ${length("thickness", "card_thickness_mm", [0.1, 3])}
        ${length("bleed", "bleed_mm", [0, 10])}
        ${choose("flip", setup, "flip", named("flip", ["long", "short"]))}
        ${pair(["offsetX", "offsetY"], "back_offset_mm", [-10, 10])}
      </div>
      ${flag("calibrate", setup.calibrate, into(setup, "calibrate"))}
    </details>`;
}

function Paper({ setup, papers }) {
  const title = (name) => (name === "letter" ? say("printing.letter") : name[0].toUpperCase() + name.slice(1));
  const options = Object.entries(papers).map(([name, size]) => [`${size.join(" × ")} mm`, title(name)]);
  const set = (size) => {
    const [width_mm, height_mm] = size.split("×").map(Number.parseFloat);
    setup.paper = { width_mm, height_mm };
  };
  return html`<${Chooser} label=${say("printing.paper")} options=${options} value="${setup.paper.width_mm} × ${setup.paper.height_mm} mm" set=${set} />`;
}
