// The fields of the print panel. Each shows one of the choices, by its path.
import { element } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { choiceAt } from "./choices.js";
import { chooser, field, languageOptions, numbers, tick } from "./forms.js";
import { editor } from "./server.js";

const NOT_FOR_SCHOOL = ["adult", "gender"];
const USUAL_THEME_MM = [90, 45];

/** Choosing the second language as the first swaps the two. */
export function avoidSameLanguage({ cards, setup }) {
  if (setup.second_language !== cards.language) return;
  setup.second_language = editor.view.scene.editor.languages.find((code) => code !== cards.language) ?? null;
}

export function choiceFields({ choices, parts, papers }, set) {
  const { scene } = editor.view;
  const at = (path) => choiceAt(choices, path);
  const choose = (text, path, options, read = (value) => value || null) =>
    field(
      say(`printing.${text}`),
      chooser(options, at(path) ?? "", (value) => set(path, read(value))),
    );
  const named = (text, values) => values.map((value) => [value, say(`printing.${text}-${value}`)]);
  const flag = (text, path) => tick(say(`printing.${text}`), at(path), (isOn) => set(path, isOn));
  const millimetres = (text, value, [min, max], onchange) => {
    const input = element("input", { type: "number", value, min, max, step: "any" });
    input.onchange = () => onchange(Number(input.value));
    return field(say(`printing.${text}`), input);
  };
  const length = (text, path, range) => millimetres(text, at(path), range, (value) => set(path, value));
  const pair = (texts, path, range, usual) =>
    texts.map((text, index) =>
      millimetres(text, (at(path) ?? usual)[index], range, (value) =>
        set(
          path,
          (at(path) ?? usual).map((each, other) => (other === index ? value : each)),
        ),
      ),
    );
  const part = (name) =>
    tick(say(`printing.part-${name}`), choices.setup.only.includes(name), (isOn) =>
      set(
        "setup.only",
        parts.filter((each) => (each === name ? isOn : choices.setup.only.includes(each))),
      ),
    );
  const forSchool = tick(
    say("printing.forSchool"),
    NOT_FOR_SCHOOL.every((tag) => choices.cards.without.includes(tag)),
    (isOn) => {
      const others = choices.cards.without.filter((tag) => !NOT_FOR_SCHOOL.includes(tag));
      set("cards.without", isOn ? [...others, ...NOT_FOR_SCHOOL] : others);
    },
  );

  const builtIn = Object.entries(scene.editor.builtIn);
  const languages = [...new Set([scene.language, ...scene.editor.languages])];
  const second = element("div");
  const drawSecond = () => {
    const others = languageOptions(languages.filter((code) => code !== choices.cards.language));
    second.replaceChildren(choose("second", "setup.second_language", [["", say("printing.none")], ...others]));
  };
  const setLanguage = (code) => {
    choices.cards.language = code;
    avoidSameLanguage(choices);
    set("setup.second_language", choices.setup.second_language);
    drawSecond();
  };
  drawSecond();

  const players = playerFields(choices, set);
  const group = (className, ...children) => element("div", { className }, children.flat());
  const elements = [
    group(
      "fields",
      players.elements,
      paperField(choices, papers, set),
      choose("backs", "setup.backs", named("backs", ["none", "duplex", "fold"])),
      choose("topUp", "cards.top_up", [["", say("printing.nothing")], ...builtIn]),
      choose("sets", "setup.sets", numbers(1, 12), Number),
      languages.length > 1 &&
        field(say("printing.language"), chooser(languageOptions(languages), choices.cards.language, setLanguage)),
      (languages.length > 1 || choices.setup.second_language) && second,
    ),
    group("ticks", flag("lowInk", "setup.low_ink"), forSchool),
    element(
      "details",
      {},
      element("summary", {}, say("printing.more")),
      element("fieldset", { className: "ticks" }, element("legend", {}, say("printing.parts")), parts.map(part)),
      group(
        "fields",
        choose("themes", "cards.themes", [["", say("printing.own-themes")], ...builtIn]),
        length("tileSize", "setup.tile_size_mm", [20, 200]),
        pair(["themeWidth", "themeHeight"], "setup.theme_size_mm", [20, 280], USUAL_THEME_MM),
        length("bleed", "setup.bleed_mm", [0, 10]),
        choose("flip", "setup.flip", named("flip", ["long", "short"])),
        pair(["offsetX", "offsetY"], "setup.back_offset_mm", [-10, 10]),
      ),
      flag("calibrate", "setup.calibrate"),
    ),
  ];
  return { elements, showPlayers: players.show };
}

/** The two agree: more names raise the count, and a lower count drops the last names. Seats need no name. */
function playerFields({ players }, set) {
  const count = chooser(numbers(2, 8), players.count, (value) => {
    players.names = players.names.slice(0, value);
    set("players.count", Number(value));
    set("players.names", players.names);
  });
  const names = element("input", { value: players.names.join(", "), placeholder: "Ana, Ben, Cleo", dir: "auto" });
  names.onchange = () => set("players.names", [names.value]);
  const show = (read) => {
    Object.assign(players, read);
    count.value = read.count;
    if (document.activeElement !== names) names.value = read.names.join(", ");
  };
  return { elements: [field(say("printing.players"), count), field(say("printing.names"), names)], show };
}

function paperField({ setup }, papers, set) {
  const size = ({ width_mm, height_mm }) => `${width_mm} × ${height_mm} mm`;
  const sizes = Object.entries(papers).map(([name, [width_mm, height_mm]]) => [name, { width_mm, height_mm }]);
  const choices = Object.fromEntries(
    [setup.paper, ...sizes.map(([, paper]) => paper)].map((paper) => [size(paper), paper]),
  );
  const title = (name) => (name === "letter" ? say("printing.letter") : name[0].toUpperCase() + name.slice(1));
  const options = sizes.map(([name, paper]) => [size(paper), title(name)]);
  return field(
    say("printing.paper"),
    chooser(options, size(setup.paper), (value) => set("setup.paper", choices[value])),
  );
}
