// The picture finder: type a word, and choose a picture. With several tiles, it goes from one to the next.
import { Dialog, openDialog, typedInto } from "../shared/dialog.js";
import { classes, html, redraw } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { chooseFiles } from "./files.js";
import { ask, change, fetched } from "./server.js";
import { state } from "./state.js";

/** `keys` are those of tiles, or one of the look's pictures. With none, a picture's line is copied. */
export const openFinder = (keys) => openDialog(Finder, { keys, index: 0, word: wordOf(keys[0]), copied: null });

function wordOf(key) {
  const card = state.cards.get(key);
  return card?.text || card?.original || "";
}

async function copyLine(own, { line }) {
  const isCopied = await navigator.clipboard?.writeText(line).then(
    () => true,
    () => false,
  );
  own.copied = html`${say(isCopied ? "copied" : "copy-by-hand")} <code>${line}</code>`;
  redraw();
}

function Finder({ own, close }) {
  const { keys, index, word } = own;
  const [of, card] = [keys[index], state.cards.get(keys[index])];
  const isOwnWord = word === wordOf(of);
  const asked = {
    word,
    language: card && isOwnWord ? (card.text ? state.scene.language : state.scene.editor.language) : "",
  };
  /** @type {FinderJson} */
  const found = fetched(own, "pictures", asked, null).value;
  const photos = (of?.startsWith("look.") && !word && fetched(own, "own_photos").value) || [];
  const pictures = word ? (found?.pictures ?? []) : photos;

  const next = () => {
    if (index + 1 >= keys.length) return close();
    Object.assign(own, { index: index + 1, word: wordOf(keys[index + 1]) });
    redraw();
    queueMicrotask(() => field().select());
    field().focus();
  };
  const choose = (picture) => {
    if (!of) return copyLine(own, picture);
    change("picture", { of, code: picture?.code, tile: picture?.tile });
    next();
  };
  const onKey = async (event) => {
    if (event.key === "Escape") close();
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    if (event.key === "ArrowDown") return grid().querySelector("button")?.focus();
    if (card?.picture && isOwnWord) return next();
    const [first] = (await ask("pictures", asked)).value?.pictures ?? [];
    if (own.index !== index) return;
    if (first) choose(first);
    else if (keys.length > 1 && isOwnWord) next();
  };
  const upload = () => {
    chooseFiles({ of });
    next();
  };
  const choice = (
    picture,
  ) => html`<button key=${picture.code ?? picture.tile} class=${classes({ chosen: picture.code && picture.code === card?.code })}
    onClick=${() => choose(picture)}><img alt="" loading="lazy" src=${picture.url} />${picture.name}</button>`;
  const title =
    keys.length > 1
      ? say("finder-step", { name: card?.label ?? "", number: index + 1, count: keys.length })
      : say("find");
  const hint = of && pictures.length > 0 && say(keys.length > 1 ? "finder-keys" : "choose-picture");
  return html`<${Dialog} title=${title} close=${close} className="finder">
    <input id="word" type="search" aria-label=${say("find")} placeholder=${say("word")} autocomplete="off" autofocus
      value=${word} onInput=${typedInto(own, "word")} onKeyDown=${onKey} />
    <p id="finder-note" role="status">${own.copied || hint || found?.note}</p>
    <div id="pictures" onKeyDown=${moveInGrid}>${pictures.map(choice)}</div>
    ${
      of &&
      html`<div class="outcome">
        ${card?.picture && card.texts.length > 0 && html`<button onClick=${() => choose(null)}>${say("no-picture")}</button>`}
        <button onClick=${upload}>${say("own-photo")}</button>
        ${keys.length > 1 && html`<button class="main" data-repeats onClick=${next}>${say(index + 1 < keys.length ? "next" : "done")}</button>`}
      </div>`
    }
  <//>`;
}

const field = () => /** @type {HTMLInputElement} */ (document.getElementById("word"));
const grid = () => document.getElementById("pictures");

function moveInGrid(event) {
  const columns = getComputedStyle(grid()).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...grid().querySelectorAll("button")];
  const index = buttons.indexOf(event.target) + step;
  (index < 0 ? field() : buttons[index])?.focus();
}
