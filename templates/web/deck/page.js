// The preview: the deck as it will print, its files to download, and a picture's line to copy.
import { byId, element } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { DeckView } from "./deck_view.js";
import { showDownloads } from "./downloads.js";
import { openFinder } from "./finder.js";

const view = new DeckView();

async function copyLine({ line }) {
  let said = say("copied");
  try {
    await navigator.clipboard.writeText(line);
  } catch {
    said = say("copy-by-hand");
  }
  return [`${said} `, element("code", {}, line)];
}

function find() {
  if (view.scene) openFinder({ lang: view.scene.spoken, "low-ink": Number(view.scene.lowInk) }, copyLine);
}

view.onshow = (scene) => showDownloads(scene, view.switches);
view.keys.f = find;
byId("find").onclick = find;
view.follow();
