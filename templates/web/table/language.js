// Each page has its own language.
import { element } from "../shared/dom.js";
import { inBrowser } from "../shared/storage.js";
import { languageName, say, useWords } from "../shared/words.js";
import { connection, follow, request } from "./connection.js";

export async function loadWords() {
  let reply = await request("_/words");
  while (!reply) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    reply = await request("_/words");
  }
  useWords(reply.content.language, reply.content.texts);
}

export function languageChooser() {
  const codes = document.documentElement.dataset.languages.split(" ");
  const options = codes.map((code) => new Option(languageName(code), code, false, code === connection.language));
  const onchange = async (event) => {
    connection.language = event.target.value;
    inBrowser.set("language", connection.language);
    await loadWords();
    follow();
  };
  return element("select", { "aria-label": say("language"), "data-key": "language", onchange }, options);
}
