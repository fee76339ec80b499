// Asks the server for the scene whenever a file or a switch changes, and shows it: for the preview and the editor.
import { byId, element, fill } from "../shared/dom.js";
import { withKey } from "../shared/key.js";
import { folded, languageName, say, useWords } from "../shared/words.js";
import { Pile, tagName, useStylesheet } from "./pile.js";
import { rememberedSearch, rememberPlace, returnToPlace } from "./place.js";
import { showReport } from "./report.js";
import { deal, showRound } from "./round.js";

export const KINDS = ["tiles", "themes"];

export class DeckView {
  scene = null;
  switches = new URLSearchParams(location.search); // kept in the address, so that they outlast a reload
  keys = {
    "/": () => byId("search").select(),
    d: deal,
    i: () => byId("low-ink").click(),
    b: () => byId("backs").click(),
    l: () => this.#nextLanguage(),
  };
  onshow = () => {};
  arranged = (_kind, entries) => entries;
  languageChoices = () => this.scene.languages;
  #backs = false;
  #loading = null;
  #isStale = false;
  #changes;

  constructor(makeCaption) {
    const pile = (kind) => new Pile(byId(kind).querySelector("ul"), { makeCaption: makeCaption?.bind(null, kind) });
    this.piles = Object.fromEntries(KINDS.map((kind) => [kind, pile(kind)]));
    byId("search").value = rememberedSearch();
    this.#listen();
  }

  /** One request at a time, so that a run of saves does not pile up. */
  load({ saved = false } = {}) {
    this.#isStale = true;
    this.#loading ??= this.#loadWhileStale(saved).finally(() => {
      this.#loading = null;
    });
    return this.#loading;
  }

  async #loadWhileStale(saved) {
    while (this.#isStale) {
      this.#isStale = false;
      const asked = String(this.switches);
      const next = await fetch(`/scene?${asked}`, { headers: withKey })
        .then((reply) => reply.json())
        .catch(() => null);
      if (next?.problems) return showLocked(next.problems[0]);
      this.showStopped(!next);
      if (next && asked === String(this.switches)) this.show(next, saved);
    }
  }

  show(scene, saved = false) {
    if (scene.revision < this.scene?.revision) return;
    const isFirst = !this.scene;
    scene.deck ??= this.scene?.deck; // a command that was started again knows no last good version
    this.scene = scene;
    this.#showFrame();
    this.showDeck(saved);
    if (isFirst) returnToPlace();
  }

  showDeck(saved = false) {
    const { deck, report } = this.scene;
    const notes = [...this.scene.notes];
    if (deck) {
      const look = { language: this.scene.language, lowInk: deck.lowInk, bleed: deck.bleed, backs: this.#backs, saved };
      byId("name").textContent = deck.name;
      useStylesheet(deck.css);
      for (const kind of KINDS) {
        byId(`to-${kind}`).textContent = deck[kind].count;
        byId(kind).querySelector("h2 span").textContent = deck[kind].title;
        this.piles[kind].show(deck[kind], this.arranged(kind, deck[kind].entries), look);
      }
      showRound(deck, look, report.broken ? `${report.summary}: ${report.problems[0].message}` : "");
      if (deck.bleed) notes.push(say("cut-line"));
      if (this.#backs && !deck.backsPrinted) notes.push(say("backs-not-printed"));
    }
    fill(byId("notes"), notes, () => notes.map((note) => element("p", { className: "note" }, note)));
    this.onshow(this.scene);
    this.#showMatches();
  }

  choose(name, value) {
    this.switches.set(name, value);
    history.replaceState(null, "", `?${this.switches}${location.hash}`);
    this.load();
  }

  showStopped(isStopped) {
    if (this.scene) byId("stopped").hidden = !isStopped;
    document.body.classList.toggle("stopped", isStopped);
  }

  /** A tab out of sight lets go of its connection, since a browser allows only six to one server. */
  follow() {
    this.#changes?.close();
    if (document.hidden) return;
    this.#changes = new EventSource("/changes");
    this.#changes.onopen = () => {
      if (this.scene) this.scene.revision = undefined; // the command may have been started again
    };
    this.#changes.onmessage = ({ data }) => this.onchange(Number(data));
    this.#changes.onerror = () => this.showStopped(true);
  }

  onchange(revision) {
    if (!(revision <= this.scene?.revision)) this.load({ saved: true });
  }

  #showFrame() {
    const { deck, report, spoken, words, language, lowInk } = this.scene;
    if (spoken !== this.spoken) useWords(spoken, words);
    this.spoken = spoken;
    document.title = `${deck?.name ?? say("title")} · Conexión Berlin`;
    const codes = this.languageChoices();
    fill(byId("language"), codes, () => codes.map((code) => new Option(languageName(code), code)));
    byId("language").value = language;
    byId("low-ink").setAttribute("aria-pressed", lowInk);
    byId("deal").disabled = !deck || KINDS.some((kind) => deck[kind].entries.length === 0);
    document.body.classList.toggle("broken-deck", report.broken);
    const isLastGood = report.broken && deck && !this.scene.editor?.canEdit;
    showReport(byId("report"), report, isLastGood ? say("last-good") : "");
  }

  #showMatches() {
    const { deck } = this.scene;
    const wanted = folded(byId("search").value).split(/\s+/).filter(Boolean);
    const matches = (entry) => {
      entry.searched ??= folded([entry.id, ...entry.texts, ...entry.tags, ...entry.tags.map(tagName)].join(" "));
      return wanted.every((word) => entry.searched.includes(word));
    };
    for (const kind of KINDS) {
      const all = deck?.[kind].entries ?? [];
      const found = wanted.length ? all.filter(matches) : all;
      this.piles[kind].keep(new Set(found.map((entry) => entry.id)));
      byId(kind).hidden = !this.piles[kind].list.querySelector("li:not([hidden])");
      byId(kind).querySelector("h2 small").textContent = wanted.length ? `${found.length} / ${all.length}` : all.length;
    }
    byId("nothing").hidden = KINDS.some((kind) => !byId(kind).hidden) || Boolean(deck && !wanted.length);
    byId("nothing").textContent = say(deck ? "no-match" : "nothing-yet");
    for (const kind of KINDS) this.piles[kind].fit();
  }

  #nextLanguage() {
    const codes = this.scene.languages;
    this.choose("lang", codes[(codes.indexOf(this.scene.language) + 1) % codes.length]);
  }

  #listen() {
    byId("search").oninput = () => {
      if (this.scene) this.#showMatches();
      scrollTo(0, 0);
    };
    byId("language").onchange = (event) => this.choose("lang", event.target.value);
    byId("low-ink").onclick = () =>
      this.choose("low-ink", Number(this.switches.get("low-ink") ?? this.scene?.lowInk) ? 0 : 1);
    byId("backs").onclick = () => {
      this.#backs = !this.#backs;
      byId("backs").setAttribute("aria-pressed", this.#backs);
      if (this.scene) this.showDeck();
    };
    for (const button of document.querySelectorAll("dialog .close"))
      button.onclick = () => button.closest("dialog").close();
    document.addEventListener("keydown", (event) => this.#onkey(event));
    document.addEventListener("visibilitychange", () => this.follow());
    addEventListener("pagehide", rememberPlace);
    const header = document.querySelector("header");
    new ResizeObserver(() => document.body.style.setProperty("--header", `${header.offsetHeight}px`)).observe(header);
  }

  #onkey(event) {
    if (event.key === "Escape" && event.target === byId("search")) {
      event.target.value = "";
      event.target.dispatchEvent(new Event("input"));
      event.target.blur();
    }
    const isBusy = isTyping(event) || document.querySelector("dialog[open]:not(#round)");
    const act = this.keys[event.key?.toLowerCase()];
    if (!act || !this.scene || isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }
}

function showLocked({ message, hint }) {
  const text = element("main", { className: "locked" }, element("h1", {}, message), element("p", {}, hint));
  for (const each of document.querySelectorAll("header, main, footer")) each.remove();
  document.body.append(text);
  addEventListener("hashchange", () => location.reload());
}

export function isTyping(event) {
  return event.target.matches("textarea, input:not([type=checkbox])");
}
