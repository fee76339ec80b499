// The deck's page: the editor or, where the deck is read-only, the preview.
import { Dialogs, openDialog } from "../shared/dialog.js";
import { classes, html, redraw, sleep, startPage } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { acceptDrops } from "./files.js";
import { openFinder } from "./finder.js";
import { Downloads, Footer, Header, toggleBacks, toggleInk } from "./header.js";
import { openMerge } from "./merge_panel.js";
import { Messages } from "./messages.js";
import { NextStep, Start } from "./next_step.js";
import { hasUnaddedList, openPasting } from "./pasting.js";
import { firstBelow, Pile } from "./pile.js";
import { PrintPanel } from "./print_panel.js";
import { deal } from "./round.js";
import { deleteCards, SelectionBar } from "./selection.js";
import { SendPanel } from "./send_panel.js";
import { askForHints, change, follow, load, loadWords, rememberSwitches, setSwitch } from "./server.js";
import { canEdit, isEmpty, keep, kept, SECTIONS, shownCards, state } from "./state.js";
import { save } from "./typing.js";

function Page() {
  const { scene, lockedOut } = state;
  if (lockedOut || !scene) return html`<main class="locked"><h1>${lockedOut}</h1></main>`;
  document.title = `${scene.name || say("title")} · Conexión Berlin`;
  const notes = [
    ...scene.notes,
    scene.bleed && say("cut-line"),
    state.showsBacks && !scene.backsPrinted && say("backs-not-printed"),
  ];
  const isUnread = !scene.piles.tiles || (isEmpty() && scene.isBroken);
  const isUnfound = state.search.trim() && SECTIONS.every((section) => shownCards(section).length === 0);
  return html`<div class=${classes({ editing: canEdit(), empty: isEmpty(), outdated: !scene.isCurrent })}>
    <${Header} />
    <main>
      ${!scene.editor ? html`<${Downloads} />` : isEmpty() ? !scene.isBroken && html`<${Start} />` : html`<${NextStep} />`}
      ${notes.filter(Boolean).map((note) => html`<p class="note">${note}</p>`)}
      ${(isUnread || isUnfound) && html`<p id="nothing" role="status">${say(isUnread ? "nothing-yet" : "no-match")}</p>`}
      ${!isUnread && SECTIONS.map((section) => html`<${Pile} key=${section} section=${section} />`)}
      <div id="dock"><${Messages} />${canEdit() && html`<${SelectionBar} />`}</div>
      ${state.isDropping && html`<div id="drop">${say("drop")}</div>`}
    </main>
    <${Footer} />
    <${Dialogs} />
  </div>`;
}

function nextLanguage() {
  const { languages, language } = state.scene;
  setSwitch("cards", languages[(languages.indexOf(language) + 1) % languages.length]);
}

const KEYS = {
  "/": () => document.getElementById("search")?.focus(),
  d: deal,
  i: toggleInk,
  b: toggleBacks,
  l: nextLanguage,
  f: () => state.scene.editor || openFinder([]),
  delete: () => deleteCards(state.selected),
  backspace: () => deleteCards(state.selected),
  escape: () => state.selected.clear(),
};

function onKey(event) {
  const [key, dialog] = [event.key?.toLowerCase(), document.querySelector("dialog[open]")];
  if (!state.scene || (dialog && !(dialog.matches(".round") && key === "d"))) return;
  const isField = event.target.matches("textarea, select, input:not([type=checkbox])");
  // While something is being typed, the field has its own undo.
  const hasOwnUndo =
    event.target.id === "search" || (isField && state.typing.has(event.target.closest("li")?.dataset.key));
  if ((event.ctrlKey || event.metaKey) && ["z", "y"].includes(key) && canEdit() && !hasOwnUndo) {
    change(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (KEYS[key] && !isField && !event.ctrlKey && !event.metaKey && !event.altKey) KEYS[key]();
  else return;
  event.preventDefault();
  redraw();
}

/** The first card in sight, and how far down it stands. */
function rememberPlace() {
  const cards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main .pile > li"));
  const card = scrollY > 0 ? cards[firstBelow(cards, document.querySelector("header")?.offsetHeight)] : null;
  const selector = card && `#${card.closest("section").id} [data-id="${CSS.escape(card.dataset.id)}"]`;
  keep("place", { selector, top: card?.getBoundingClientRect().top, search: state.search });
}

/** What the address asks for is done once, and not again after a reload. */
function begin() {
  const [panel, way, place] = [state.switches.get("open"), state.switches.get("begin"), kept("place")];
  const card = place?.selector && document.querySelector(place.selector);
  if (card) scrollBy(0, card.getBoundingClientRect().top - place.top);
  for (const name of "open begin".split(" ")) state.switches.delete(name);
  if (panel || way) rememberSwitches();
  state.way = isEmpty() ? way : "";
  if (state.way === "list") openPasting("tiles");
  if (!state.scene?.editor || state.scene.isBroken || isEmpty()) return;
  if (panel === "merge") openMerge();
  else if (panel === "print") openDialog(PrintPanel);
  else if (panel === "send") openDialog(SendPanel, { savesAtOnce: true });
}

history.scrollRestoration = "manual";
addEventListener("keydown", onKey);
addEventListener("pagehide", rememberPlace);
addEventListener("focus", askForHints); // a game may have been played in another tab
addEventListener("hashchange", () => location.reload());
addEventListener("beforeunload", (event) => {
  for (const typed of state.typing.values()) save(typed);
  if (state.typing.size || state.changes.unanswered || state.uploads.count || hasUnaddedList()) event.preventDefault();
});
acceptDrops();
loadWords().then(async () => {
  await load();
  startPage(Page);
  await sleep(0);
  begin();
  redraw();
  document.addEventListener("visibilitychange", () => follow(true));
  follow(false);
});
