// A random theme with a round's tiles. They stay through a save, so that a theme can be reworded against them.
import { byId } from "../shared/dom.js";
import { Pile } from "./pile.js";

const SMALLEST_TILE_PX = 84;
const AROUND_TILES_PX = 130; // the dialog's title and margins
const dealt = { themes: [], tiles: [] };
const piles = {
  themes: new Pile(byId("round-theme"), { columns: (room) => Math.max(1, room / (0.5 * innerHeight)) }),
  tiles: new Pile(byId("round-tiles"), { columns: tileColumns }),
};

/** The fewest with which the whole round is in sight, unless the tiles would then be too small to read. */
function tileColumns(room, gap) {
  const height = innerHeight - AROUND_TILES_PX - byId("round-theme").parentElement.offsetHeight;
  const most = Math.max(2, Math.floor(room / (SMALLEST_TILE_PX + gap)));
  let columns = Math.max(2, Math.round(room / 190));
  while (columns < most && (Math.ceil(dealt.tiles.length / columns) * room) / columns > height) columns += 1;
  return columns;
}

addEventListener("resize", () => Object.values(piles).map((pile) => pile.fit()));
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
  if (!table || byId("deal").disabled) return;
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
