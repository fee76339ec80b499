// Fields for the editor's panels.
import { element } from "../../shared/dom.js";
import { languageName } from "../../shared/words.js";

const COMMON_LANGUAGES = "en es de fr it pt nl pl tr uk ru el ca cs da sv no fi hu ro ar he hi ja ko zh".split(" ");

export function field(label, control, help = "") {
  return element(
    "label",
    { className: "field" },
    element("span", {}, label),
    control,
    help && element("small", {}, help),
  );
}

export function tick(label, checked, onchange) {
  const box = element("input", { type: "checkbox", checked, onchange: () => onchange(box.checked) });
  return element("label", { className: "tickable" }, box, label);
}

/** `options` are pairs of a value and its name. */
export function chooser(options, value, onchange) {
  const known = options.some(([each]) => String(each) === String(value)) ? options : [...options, [value, value]];
  const select = element(
    "select",
    { onchange: () => onchange(select.value) },
    known.map(([each, name]) => new Option(name, each)),
  );
  select.value = value;
  return select;
}

export function numbers(from, to) {
  return Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);
}

/** These first, and then the other common ones. */
export function withCommonLanguages(codes) {
  return [...new Set([...codes, ...COMMON_LANGUAGES])];
}

export function languageOptions(codes) {
  return codes.map((code) => [code, languageName(code)]);
}
