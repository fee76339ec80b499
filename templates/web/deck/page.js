// Asks the server for the scene whenever a file or a switch changes, and shows it.
import { byId, element, fill } from "../shared/dom.js";
import { showDownloads } from "./downloads.js";
import { openFinder, prepareFinder } from "./finder.js";
import { Pile, useStylesheet } from "./pile.js";
import { showReport } from "./report.js";
import { deal, showRound } from "./round.js";

const KINDS = ["tiles", "themes"];
const piles = Object.fromEntries(KINDS.map((kind) => [kind, new Pile(byId(kind).querySelector("ul"))]));
const view = new URLSearchParams(location.search); // kept in the address, so that it outlasts a reload
let scene;
let backs = false;
let asked = 0;
let changes;

async function load({ saved = false } = {}) {
  const turn = ++asked;
  const next = await fetch(`/scene?${view}`)
    .then((reply) => reply.json())
    .catch(() => null);
  if (turn !== asked) return;
  showStopped(!next);
  if (!next) return;
  scene = next;
  showFrame();
  showDeck(saved);
}

function showFrame() {
  const { words, deck, report } = scene;
  document.documentElement.lang = scene.spoken;
  document.title = `${deck?.name ?? words.title} · Conexión Berlin`;
  for (const each of document.querySelectorAll("[data-say]")) each.textContent = words[each.dataset.say];
  for (const each of document.querySelectorAll("[data-ask]"))
    each.placeholder = each.ariaLabel = words[each.dataset.ask];
  fill(byId("language"), scene.languages, () => scene.languages.map((code) => new Option(languageName(code), code)));
  byId("language").value = scene.language;
  byId("low-ink").setAttribute("aria-pressed", scene.lowInk);
  byId("deal").disabled = !deck;
  document.body.classList.toggle("broken-deck", report.broken);
  showReport(byId("report"), report, report.broken && deck ? words["last-good"] : "");
  showDownloads(scene, view);
  prepareFinder(scene);
}

function showDeck(saved) {
  const { words, deck, report } = scene;
  const notes = [...scene.notes];
  if (deck) {
    const look = { language: scene.spoken, lowInk: deck.lowInk, bleed: deck.bleed, backs, saved };
    byId("name").textContent = deck.name;
    useStylesheet(deck.css);
    for (const kind of KINDS) {
      byId(`to-${kind}`).textContent = deck[kind].count;
      byId(kind).querySelector("h2 span").textContent = deck[kind].title;
      piles[kind].show(deck[kind], deck[kind].entries, look);
    }
    showRound(deck, look, report.broken ? `${report.summary}: ${report.problems[0].message}` : "");
    if (deck.bleed) notes.push(words["cut-line"]);
    if (backs && !deck.backsPrinted) notes.push(words["backs-not-printed"]);
  }
  fill(byId("notes"), notes, () => notes.map((note) => element("p", { className: "note" }, note)));
  showMatches();
}

function showMatches() {
  const wanted = folded(byId("search").value).split(/\s+/).filter(Boolean);
  const matches = (entry) => {
    entry.searched ??= folded([entry.id, ...entry.texts, ...entry.tags].join(" "));
    return wanted.every((word) => entry.searched.includes(word));
  };
  for (const kind of KINDS) {
    const all = scene.deck?.[kind].entries ?? [];
    const found = wanted.length ? all.filter(matches) : all;
    piles[kind].keep(new Set(found.map((entry) => entry.id)));
    byId(kind).hidden = found.length === 0;
    byId(kind).querySelector("h2 small").textContent = wanted.length ? `${found.length} / ${all.length}` : all.length;
  }
  byId("nothing").hidden = KINDS.some((kind) => !byId(kind).hidden);
  byId("nothing").textContent = scene.words[scene.deck ? "no-match" : "nothing-yet"];
  for (const kind of KINDS) piles[kind].fit();
}

function showStopped(stopped) {
  byId("stopped").hidden = !stopped || !scene;
  document.body.classList.toggle("stopped", stopped);
}

function folded(text) {
  return text
    .toLowerCase()
    .replaceAll("ß", "ss")
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}

function languageName(code) {
  try {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
    return name[0].toUpperCase() + name.slice(1);
  } catch {
    return code;
  }
}

function choose(name, value) {
  view.set(name, value);
  history.replaceState(null, "", `?${view}`);
  load();
}

/** A tab out of sight lets go of its connection, since a browser allows only six to one server. */
function follow() {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource("/changes");
  changes.onmessage = () => load({ saved: true });
  changes.onerror = () => showStopped(true);
}

byId("search").oninput = () => scene && showMatches();
byId("language").onchange = (event) => choose("lang", event.target.value);
byId("low-ink").onclick = () => scene && choose("low-ink", +!Number(view.get("low-ink") ?? scene.lowInk));
byId("backs").onclick = () => {
  byId("backs").setAttribute("aria-pressed", (backs = !backs));
  if (scene) showDeck(false);
};
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclick = ({ target }) => {
    if (target.matches(".close")) dialog.close();
  };
}

const KEYS = {
  "/": () => byId("search").select(),
  d: deal,
  f: openFinder,
  i: () => byId("low-ink").click(),
  b: () => byId("backs").click(),
  l: () => choose("lang", scene.languages[(byId("language").selectedIndex + 1) % scene.languages.length]),
};
document.onkeydown = (event) => {
  if (event.key === "Escape" && event.target === byId("search")) {
    event.target.value = "";
    event.target.dispatchEvent(new Event("input"));
    event.target.blur();
  }
  const busy = event.target.matches("input, select") || byId("finder").open;
  const act = KEYS[event.key?.toLowerCase()];
  if (!act || !scene || busy || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
};
document.onvisibilitychange = follow;
follow();
