// Home: every deck as a card, and the ways to a new one.
import { confirmed, Dialogs, openDialog, typedInto } from "../shared/dialog.js";
import { classes, html, Icon, IconButton, redraw, startPage } from "../shared/drawing.js";
import { LanguageChooser } from "../shared/languages.js";
import { Emblem } from "../shared/look.js";
import { folded, say } from "../shared/words.js";
import { DeckCard } from "./deck_card.js";
import { bring, NewDeck, Ways } from "./new_deck.js";
import { ask, refresh, state, tell } from "./state.js";

const LOOK_AGAIN_MS = 60_000; // which also tells the program that a page is still open
const SEARCHED_FROM = 9;

function Page() {
  const { home } = state;
  if (!home) return state.message && html`<p class="cannot-run">${state.message}</p>`;
  if (state.hasQuit) return html`<main class="goodbye"><h1>${say("quit.done")}</h1><p>${say("quit.again")}</p></main>`;
  const decks = state.order
    .map((id) => home.decks.find((each) => each.id === id))
    .filter(({ id }) => state.cards[id]?.isDeck ?? true);
  const found = decks.filter(({ id, name }) =>
    folded(state.cards[id]?.title ?? name).includes(folded(state.search.trim())),
  );
  const message = state.isLost ? say("lost") : state.message || state.play.mistake;
  const dismiss = () => Object.assign(state, { message: "", play: { ...state.play, mistake: "" } });
  return html`<div class=${classes({ home: true, dragging: state.isDragging })}>
    <header>
      <${Emblem} />
      <h1>Berlin Kit</h1>
      <${LanguageChooser} choose=${speak} />
      <button onClick=${quit}>${say("quit.button")}</button>
    </header>
    <main>
      <div class="top">
        <h2>${say(decks.length ? "choose" : "first")}</h2>
        ${decks.length >= SEARCHED_FROM && html`<input type="search" aria-label=${say("search")} placeholder=${say("search")} value=${state.search} onInput=${typedInto(state, "search")} />`}
        <label class="button" aria-busy=${state.isBusy}>${say("bring.button")}<input class="unseen" type="file" onChange=${chosen} /></label>
        ${decks.length > 0 && html`<button class="main" onClick=${() => openDialog(NewDeck, { name: "" })}><${Icon} name="plus" />${say("new.title")}</button>`}
      </div>
      ${decks.length === 0 && html`<section class="first"><p>${say("what")}</p><${Ways} own=${state} /></section>`}
      <ul class="decks">${found.map((deck) => html`<${DeckCard} key=${deck.id} listed=${deck} />`)}</ul>
      ${decks.length > 0 && !found.length && html`<p>${say("no-match")}</p>`}
      <p class="faint where">${say("bring.hint")} ${say("where", { folder: home.folder })} ${say("credit")}</p>
    </main>
    ${
      (message || state.isBusy) &&
      html`<div class="message" role="alert">
      <p>${message || say("bring.busy")}</p>
      ${!state.isLost && !state.isBusy && html`<${IconButton} name="close" label=${say("close")} onClick=${dismiss} />`}
    </div>`
    }
    <${Dialogs} />
  </div>`;
}

function chosen(event) {
  bring([...event.target.files]);
  event.target.value = "";
}

async function speak(language) {
  await ask("speak", { language });
  refresh();
}

async function quit() {
  await refresh();
  const count = state.home.openTables;
  if (count && !(await confirmed(say("quit.button"), say("quit.question", { count }), say("quit.button")))) return;
  await ask("quit");
  state.hasQuit = true;
  redraw();
}

function dragged(event) {
  event.preventDefault();
  state.isDragging = event.type === "dragover";
  if (event.type === "drop") bring([...event.dataTransfer.files]);
  redraw();
}

for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, dragged);
addEventListener("focus", () => refresh({ isThorough: true }));
addEventListener("pageshow", (event) => event.persisted && refresh({ isThorough: true }));
addEventListener("hashchange", () => location.reload());
setInterval(refresh, LOOK_AGAIN_MS);
startPage(Page);
refresh().catch((failure) => tell(String(failure)));
