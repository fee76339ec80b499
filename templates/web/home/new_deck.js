// A new deck: begun in the editor, or made of a file that someone has sent.
import { Dialog, openDialog, typedInto } from "../shared/dialog.js";
import { html, Icon } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { ask, deckAddress, refresh, state, tell } from "./state.js";

const WAYS = { photos: "picture", list: "sheet", "built-in": "box" };

export function NewDeck({ own, close }) {
  return html`<${Dialog} title=${say("new.title")} close=${close}><${Ways} own=${own} /><//>`;
}

/** `own.name` is what has been typed. */
export function Ways({ own }) {
  const begin = async (way) => {
    const { content, refusal } = await ask("new", { name: own.name ?? "" });
    if (content) location.href = deckAddress(content.deck, `begin=${way}`);
    else tell(refusal);
  };
  const way = ([name, icon]) => html`<button onClick=${() => begin(name)}>
    <${Icon} name=${icon} /><b>${say(`new.${name}`)}</b><span class="faint">${say(`new.${name}-help`)}</span>
  </button>`;
  return html`<div class="stack">
    <label class="deck-name">${say("new.ask-name")}
      <input dir="auto" autocomplete="off" maxlength="60" autofocus placeholder=${say("new.example")} value=${own.name} onInput=${typedInto(own, "name")} />
    </label>
    <div class="ways-in">${Object.entries(WAYS).map(way)}</div>
  </div>`;
}

/** @param {File[]} files */
export async function bring(files) {
  if (state.isBusy || !files.length) return;
  Object.assign(state, { isBusy: true, message: "" });
  const refusals = [];
  for (const file of files) refusals.push(await bringOne(file, files.length === 1));
  state.isBusy = false;
  tell([...new Set(refusals.filter(Boolean))].slice(0, 2).join(" "));
  refresh();
}

/** Resolves to the reason if it is refused. */
async function bringOne(file, isOpened) {
  const { content, refusal } = await ask("arrive", file, { name: file.name });
  /** @type {ArrivalJson} */
  const arrival = content;
  if (!arrival) return refusal;
  const { ticket, relatives } = arrival;
  const deck = relatives.length ? await openDialog(MergeOrKeep, { relatives, name: file.name }) : "";
  if (deck === undefined) return "";
  const done = await ask(deck ? "merge" : "keep", { ticket, deck });
  if (done.content && (deck || isOpened))
    location.href = deck ? deckAddress(deck, "open=merge") : deckAddress(done.content.deck);
  return done.refusal;
}

/** It closes with the deck to merge into, or with "". */
function MergeOrKeep({ own: { relatives, name }, close }) {
  const title = (id) => state.cards[id]?.title ?? state.home.decks.find((each) => each.id === id)?.name;
  return html`<${Dialog} title=${name} close=${close} className="small"><div class="stack">
    <p>${say("bring.related")}</p>
    ${relatives.map((id, index) => html`<button class=${index ? "" : "main"} onClick=${() => close(id)}>${say("bring.merge", { name: title(id) })}</button>`)}
    <button onClick=${() => close("")}>${say("bring.keep")}</button>
  </div><//>`;
}
