// The product's own words, in the page's language.
import { pageState } from "./page_state.js";

export function useWords(language, texts) {
  pageState.texts = texts;
  document.documentElement.lang = language;
}

/** A text with `one` and `other` forms is chosen by the fact `count`. A list is worded "a, b and c". */
export function say(key, facts = {}) {
  const { texts } = pageState;
  const text = texts[key] ?? texts[`${key}.${facts.count === 1 ? "one" : "other"}`];
  if (text === undefined) throw new Error(`no text for ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => worded(facts[name]));
}

export function hasText(key) {
  return key in pageState.texts;
}

function worded(fact) {
  if (Array.isArray(fact)) return new Intl.ListFormat(document.documentElement.lang).format(fact);
  return typeof fact === "number" ? signed(fact) : fact;
}

export const signed = (number) => String(number).replace("-", "−");

/** "Today", "3 days ago" or a date, from seconds since 1970. */
export function ago(seconds) {
  const { lang } = document.documentElement;
  const midnight = (date) => date.setHours(0, 0, 0, 0);
  const days = Math.round((midnight(new Date(seconds * 1000)) - midnight(new Date())) / 86_400_000);
  if (days > -30) return new Intl.RelativeTimeFormat(lang, { numeric: "auto" }).format(Math.min(0, days), "day");
  return new Date(seconds * 1000).toLocaleDateString(lang, { dateStyle: "long" });
}

export function languageName(code) {
  try {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
    return name[0].toUpperCase() + name.slice(1);
  } catch {
    return code;
  }
}

/** Without letter case or accents, for searching. */
export function folded(text) {
  return text
    .toLowerCase()
    .replaceAll("ß", "ss")
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}
