// All that Home's page knows, and how it asks for more.
import { pageState } from "../shared/page_state.js";
import { redraw } from "../shared/drawing.js";
import { deviceLanguage } from "../shared/languages.js";
import { request } from "../shared/requests.js";
import { inBrowser } from "../shared/storage.js";
import { hasText, say, useWords } from "../shared/words.js";

const PATIENCE_MS = 300_000;
const FIRST_CARDS = 6;
const MORE_CARDS = 24;

if (location.hash.length > 1) inBrowser.set("home", location.hash.slice(1));

export const state = Object.assign(pageState, {
  key: inBrowser.get("home") ?? "",
  /** @type {HomeJson | null} */
  home: null,
  /** @type {Record<string, DeckCardJson & {changed: string}>} */
  cards: {},
  /** The decks stay where they first stood, whatever is done with them meanwhile. */
  order: [],
  search: "",
  message: "",
  isBusy: false,
  isDragging: false,
  isLost: false,
  hasQuit: false,
  refreshes: 0,
  /** For Continue, which goes through Play's routes. */
  play: { base: "", secret: "", deck: "", busy: "", mistake: "" },
});

/** Resolves to `{content}`, or to `{refusal}` in words. */
export async function ask(path, body = {}, query = {}) {
  const asked = new URLSearchParams({ device: deviceLanguage() ?? "", ...query });
  const reply = await request(`_/${path}?${asked}`, { secret: state.key, body, ms: PATIENCE_MS });
  state.isLost = !reply;
  redraw();
  if (reply?.status === 200) return { content: reply.content, refusal: "" };
  return { content: null, refusal: reply?.refusal ?? (hasText("lost") ? say("lost") : "…") };
}

export function tell(message) {
  state.message = message;
  redraw();
}

/** The list comes at once. Each deck's card follows, from the top down. */
export async function refresh({ isThorough = false } = {}) {
  if (state.hasQuit) return;
  const turn = ++state.refreshes;
  const { content, refusal } = await ask("home");
  if (turn !== state.refreshes) return;
  if (!content) return state.home || tell(refusal);
  const isOtherLanguage = content.language !== state.home?.language;
  state.home = content;
  useWords(content.language, content.texts);
  const ids = state.home.decks.map(({ id }) => id);
  state.order = [...ids.filter((id) => !state.order.includes(id)), ...state.order.filter((id) => ids.includes(id))];
  const isStale = ({ id, changed }, index) =>
    isOtherLanguage || state.cards[id]?.changed !== changed || (isThorough && index < MORE_CARDS);
  const stale = state.home.decks.filter(isStale);
  for (let count = FIRST_CARDS; stale.length && turn === state.refreshes; count = MORE_CARDS) {
    const some = stale.splice(0, count);
    const cards = (await ask("cards", { decks: some.map(({ id }) => id) })).content?.cards ?? [];
    for (const [index, card] of cards.entries()) state.cards[card.id] = { ...card, changed: some[index].changed };
    redraw();
  }
  redraw();
}

export function deckAddress(id, query = "") {
  return `d/${id}/?lang=${state.home.language}${query && `&${query}`}#${state.key}`;
}
