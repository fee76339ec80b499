// Tiles with a search, for a referee to choose from.
import { html } from "../shared/drawing.js";
import { folded, say } from "../shared/words.js";
import { deckCards } from "./connection.js";
import { rem } from "./room.js";
import { state } from "./state.js";
import { Tile } from "./tile.js";

const MOST_SHOWN = 300;

/** `among` narrows it to those ids. */
export function TileGrid({ chosen, isAllowed, ontap, among = null }) {
  const all = deckCards().tiles.filter(({ id }) => !among || among.includes(id));
  const found = matching(all, folded(state.search.trim())).sort((a, b) => a.text.localeCompare(b.text));
  const canTap = (id) => chosen.includes(id) || isAllowed(id);
  const side = Math.round(5.4 * rem());
  const tap = (id) => {
    state.search = "";
    ontap(id);
  };
  const onKeyDown = (event) => {
    const first = event.key === "Enter" && state.search && found.find(({ id }) => canTap(id));
    if (!first) return;
    event.preventDefault(); // or the same Enter would press the button to which a closing dialog gives the focus
    tap(first.id);
  };
  const onInput = (event) => {
    state.search = event.target.value;
  };
  return html`<div>
    <input type="search" class="tile-search" autocomplete="off" placeholder=${say("referee.search")} aria-label=${say("referee.search")}
      value=${state.search} onInput=${onInput} onKeyDown=${onKeyDown} />
    <div class="tile-grid" style="--w:${side}px">
      ${found.slice(0, MOST_SHOWN).map(
        (
          tile,
        ) => html`<${Tile} key=${tile.id} tile=${tile} width=${side} height=${side} kinds=${{ dim: !canTap(tile.id) }}
          aria-pressed=${chosen.includes(tile.id)} disabled=${!canTap(tile.id)} onClick=${() => tap(tile.id)} />`,
      )}
    </div>
    ${all.length > 0 && !found.length && html`<p class="faint">${say("referee.no-match")}</p>`}
    ${found.length > MOST_SHOWN && html`<p class="faint">${say("referee.more-tiles", { count: found.length - MOST_SHOWN })}</p>`}
  </div>`;
}

/** The tiles whose label begins so; or else those that have it anywhere, in any language. @param {DeckTileJson[]} tiles */
function matching(tiles, wanted) {
  const beginning = tiles.filter(({ text }) => ` ${folded(text)}`.includes(` ${wanted}`));
  return beginning.length
    ? beginning
    : tiles.filter(({ id, aliases }) => [id, ...aliases].some((text) => folded(text).includes(wanted)));
}
