// A random theme with a round's tiles. They stay through a save, so that a theme can be reworded against them.
import { byId } from "../shared/dom.js";
import { Pile } from "./pile.js";

// Four to a row, so that a usual round is seen whole in half a screen.
const piles = { themes: new Pile(byId("round-theme")), tiles: new Pile(byId("round-tiles"), 4) };
const dealt = { themes: [], tiles: [] };
let table;

export function showRound(deck, look, remark) {
  const before = table?.deck;
  table = { deck, look, remark };
  if (!byId("round").open) return;
  for (const [kind, count] of [
    ["themes", 1],
    ["tiles", deck.round.size],
  ]) {
    const entries = deck[kind].entries;
    const known = new Map(entries.map((entry) => [entry.id, entry]));
    // Rewording an entry changes its id, but not its place in the file.
    const reworded = ({ place }) =>
      entries.find((entry) => entry.place === place && !before[kind].entries.some(({ id }) => id === entry.id));
    const kept = dealt[kind].map((entry) => known.get(entry.id) ?? reworded(entry)).filter(Boolean);
    dealt[kind] = [...new Set([...kept, ...shuffled(entries)])].slice(0, count);
    piles[kind].show(deck[kind], dealt[kind], { ...look, backs: false });
    piles[kind].fit();
  }
  byId("round-note").textContent = remark || deck.round.note;
}

export function deal({ sameTheme = false } = {}) {
  if (!table) return;
  if (!sameTheme) {
    dealt.themes = shuffled(table.deck.themes.entries.filter(({ id }) => id !== dealt.themes[0]?.id)).slice(0, 1);
  }
  dealt.tiles = [];
  if (!byId("round").open) byId("round").showModal();
  showRound(table.deck, { ...table.look, saved: false }, table.remark);
}

function shuffled(entries) {
  return entries
    .map((entry) => [Math.random(), entry])
    .sort(([a], [b]) => a - b)
    .map(([, entry]) => entry);
}

byId("deal").onclick = byId("deal-again").onclick = () => deal();
byId("other-tiles").onclick = () => deal({ sameTheme: true });
