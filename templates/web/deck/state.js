// All that the deck's page knows.
import { pageState } from "../shared/page_state.js";
import { inTab } from "../shared/storage.js";
import { folded, hasText, say } from "../shared/words.js";

export const SECTIONS = ["tiles", "themes"];

/** What this tab keeps for this deck, through a reload. */
export const kept = (name) => JSON.parse(inTab.get(location.pathname + name));
export const keep = (name, value) => inTab.set(location.pathname + name, JSON.stringify(value));

if (location.hash.length > 20) keep("key", location.hash.slice(1));

export const state = Object.assign(pageState, {
  secret: kept("key") ?? "",
  /** `lang`, `cards` and `low-ink`. They stand in the address, so that they outlast a reload. */
  switches: new URLSearchParams(location.search),
  /** @type {DeckSceneJson | null} */
  scene: null,
  /** @type {Map<string, PileCardJson>} */
  cards: new Map(),
  /** By a card's key: how it was drawn, and for which state of things. @type {Map<string, DrawnJson & {moment: string}>} */
  drawn: new Map(),
  /** The keys of the cards that each pile has in sight. @type {Record<string, string[]>} */
  inSight: {},
  isDrawing: false,
  /** @type {HintsJson} */
  hints: { advice: {}, unused: [], canSuggest: false, figures: {}, scope: "" },
  hintsTimer: undefined,
  /** Why the deck is not shown at all. */
  lockedOut: "",
  isStopped: false,
  following: new AbortController(),
  changes: { last: Promise.resolve({}), unanswered: 0 },
  search: kept("place")?.search ?? "",
  order: "deck",
  showsBacks: false,
  /** By a card's key: what is typed on it and not saved yet. @type {Map<string, import("./typing.js").Typed>} */
  typing: new Map(),
  /** A card that got another key while it was typed on keeps its element, which goes by its first key. */
  firstKeys: new Map(),
  /** The card to scroll to, and whether to type on it. */
  goal: null,
  selected: new Set(),
  lastTicked: "",
  drag: { keys: [], over: "", isAfter: false },
  isDropping: false,
  uploads: { last: Promise.resolve(), done: 0, count: 0 },
  messages: [],
  /** The name of what is being done, for its button to show. */
  busy: "",
  /** The way in that was chosen for an empty deck. */
  way: "",
  /** Lists that were typed and not added, should their dialog or the page be left by mistake. */
  lists: kept("lists") ?? { tiles: "", themes: "" },
  /** What the preview could not download, and why. */
  downloadRefusal: "",
});

export const canEdit = () => Boolean(state.scene?.editor?.canEdit);
export const isEmpty = () => canEdit() && state.cards.size === 0;
export const cardsOf = (section) => state.scene.piles[section]?.cards ?? [];
export const sectionOf = (key) => key.slice(0, key.indexOf("/"));

/** A built-in deck's tag has a name in each language. */
export const tagName = (tag) => (hasText(`tag.${tag}`) ? say(`tag.${tag}`) : tag);

export const ORDERS = {
  deck: null,
  worst: (figures) => (figures?.played ? figures.worth : Infinity),
  best: (figures) => (figures?.played ? -figures.worth : Infinity),
  untried: (figures) => figures?.played ?? 0,
};

/** Those that the search finds, in the chosen order. One that is typed on stays, even if it has left the file. */
export function shownCards(section) {
  const wanted = folded(state.search).split(/\s+/).filter(Boolean);
  const isFound = (card) => {
    const notes = state.hints.figures[card.key]?.notes ?? [];
    const text = folded([card.id, ...card.texts, ...card.tags, ...card.tags.map(tagName), ...notes].join(" "));
    return wanted.every((word) => text.includes(word)) || state.typing.has(card.key);
  };
  const cards = wanted.length ? cardsOf(section).filter(isFound) : [...cardsOf(section)];
  for (const [key, { card, position }] of state.typing) {
    if (sectionOf(key) === section && !state.cards.has(key)) cards.splice(position, 0, card);
  }
  const rank = (card) => ORDERS[state.order](state.hints.figures[card.key]);
  return ORDERS[state.order] ? cards.sort((a, b) => rank(a) - rank(b) || 0) : cards;
}
