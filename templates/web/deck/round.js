// A random theme with a round's tiles. They stay through a save, so that a theme can be reworded against them.
import { Dialog, openDialog } from "../shared/dialog.js";
import { html } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { drawInSight, Framed } from "./faces.js";
import { scaleFor } from "./pile.js";
import { cardsOf, SECTIONS, state } from "./state.js";

const SMALLEST_TILE_PX = 98; // with its gap
const AROUND_TILES_PX = 150; // the dialog's title and margins
const BUTTONS_PX = 230;

export const canDeal = () => SECTIONS.every((section) => cardsOf(section).length > 0);
export const deal = () => canDeal() && openDialog(Round, { themes: [], tiles: [] });

function shuffled(cards) {
  return cards
    .map((card) => [Math.random(), card])
    .sort(([a], [b]) => a - b)
    .map(([, card]) => card);
}

/** Rewording a card changes its key, but not its line in the file. */
function filledUp(dealt, section, count) {
  const cards = cardsOf(section);
  const now = ({ key, line }) => state.cards.get(key) ?? cards.find((each) => line && each.line === line);
  const stay = [...new Set(dealt.map(now).filter(Boolean))];
  return (stay.length < count ? [...new Set([...stay, ...shuffled(cards)])] : stay).slice(0, count);
}

function Round({ own, close }) {
  const { piles, roundSize, report } = state.scene;
  if (!canDeal()) return close();
  Object.assign(own, { themes: filledUp(own.themes, "themes", 1), tiles: filledUp(own.tiles, "tiles", roundSize) });
  const keys = [...own.themes, ...own.tiles].map(({ key }) => key);
  drawInSight("round", keys);

  // The fewest columns with which the whole round is in sight, unless the tiles would then be too small to read.
  const [theme, room] = [piles.themes.back, Math.min(784, innerWidth - 16) - 36];
  const isStacked = innerWidth <= 520;
  const themePx = Math.min(isStacked ? room : room - BUTTONS_PX, innerHeight / 2, 390);
  const height = innerHeight - AROUND_TILES_PX - (themePx * theme.height) / theme.width - (isStacked ? 52 : 0);
  let columns = Math.max(2, Math.round(room / 190));
  const isTooTall = () => (Math.ceil(own.tiles.length / columns) * (room + 14)) / columns > height;
  while ((room + 14) / (columns + 1) >= SMALLEST_TILE_PX && isTooTall()) columns += 1;

  const pile = (section, scale) => html`<ul id="round-${section}" class="pile" style="--scale:${scale}">
    ${own[section].map(({ key }) => {
      const { face = { ...piles[section].back, html: "" }, moment = "" } = state.drawn.get(key) ?? {};
      return html`<li key=${key}><${Framed} face=${face} moment=${moment} /></li>`;
    })}
  </ul>`;
  const again = () => {
    own.themes = shuffled(cardsOf("themes").filter((card) => card !== own.themes[0])).slice(0, 1);
    own.tiles = [];
  };
  const short = own.tiles.length < roundSize && say("short-round", { needed: roundSize, have: own.tiles.length });
  const note = report.broken ? `${report.summary}: ${report.problems[0].message}` : short;
  const finish = () => {
    drawInSight("round", []);
    close();
  };
  return html`<${Dialog} title=${say("deal")} close=${finish} className="round">
    <div class="prompt">
      ${pile("themes", scaleFor("themes", themePx, 1))}
      <div class="dealing">
        <button class="main" autofocus onClick=${again}>${say("deal-again")}</button>
        <button onClick=${() => Object.assign(own, { tiles: [] })}>${say("other-tiles")}</button>
      </div>
    </div>
    ${pile("tiles", scaleFor("tiles", room, columns))}
    ${note && html`<p class="note">${note}</p>`}
  <//>`;
}
