// All the deck's tiles, with a search, for a referee to choose from.
import { element } from "../shared/dom.js";
import { folded, say } from "../shared/words.js";
import { connection, request } from "./connection.js";
import { drawTile, rem } from "./tile.js";

let deck = { language: null, tiles: [] };

/** Empty until they have come. */
export function deckTiles() {
  if (deck.language !== connection.language) {
    deck = { language: connection.language, tiles: deck.tiles };
    request("_/tiles", { secret: connection.key, ms: 30_000 }).then((reply) => {
      if (reply?.status === 200) deck.tiles = reply.content.sort((a, b) => a.text.localeCompare(b.text));
      else deck.language = null;
      setTimeout(connection.onchange, reply ? 0 : 1000);
    });
  }
  return deck.tiles;
}

export class TileGrid {
  #buttons = new Map();
  #drawn = null;

  constructor(ontap) {
    this.ontap = ontap;
    this.search = element("input", { type: "search", className: "tile-search", autocomplete: "off" });
    this.list = element("div", { className: "tile-grid" });
    this.nothing = element("p", { className: "faint", hidden: true });
    this.element = element("div", {}, this.search, this.list, this.nothing);
    this.search.oninput = () => this.#filter();
    this.search.onkeydown = (event) => {
      if (event.key !== "Enter" || !this.search.value) return;
      this.list.querySelector("button:enabled:not([hidden])")?.click();
    };
  }

  show(chosen, isAllowed) {
    const tiles = deckTiles();
    this.search.placeholder = this.search.ariaLabel = say("referee.search");
    this.nothing.textContent = say("referee.no-match");
    if (tiles !== this.#drawn) this.#draw(tiles);
    for (const [id, [button]] of this.#buttons) {
      button.setAttribute("aria-pressed", chosen.includes(id));
      button.disabled = !chosen.includes(id) && !isAllowed(id);
      button.classList.toggle("dim", button.disabled);
    }
  }

  #draw(tiles) {
    const side = Math.round(5.4 * rem());
    const tap = (id) => {
      this.search.value = "";
      this.#filter();
      this.ontap(id);
    };
    this.#drawn = tiles;
    this.#buttons = new Map(
      tiles.map((tile) => {
        const button = drawTile(element("button", { type: "button", onclick: () => tap(tile.id) }), tile, side, side);
        return [tile.id, [button, [tile.text, ...tile.aliases, tile.id].map(folded)]];
      }),
    );
    this.list.style.setProperty("--w", `${side}px`);
    this.list.replaceChildren(...[...this.#buttons.values()].map(([button]) => button));
  }

  /** The tiles whose label begins so; or else those that have it anywhere, in any language. */
  #filter() {
    const wanted = folded(this.search.value.trim());
    const all = [...this.#buttons.values()];
    const begins = ([, [label]]) => ` ${label}`.includes(` ${wanted}`);
    const matches = all.some(begins) ? begins : ([, texts]) => texts.some((text) => text.includes(wanted));
    for (const each of all) each[0].hidden = !matches(each);
    this.nothing.hidden = all.some(matches);
  }
}
