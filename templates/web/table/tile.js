// A tile's face, at any size, with its label as large as fits.
import { classes, html, redraw } from "../shared/drawing.js";
import { rem } from "./room.js";
import { state } from "./state.js";

const SMALLEST_PX = 9;
const WIDE = 1.7; // from this shape on, the label stands beside the picture
const PHOTO_SHAPE = 1.3;
const LONGEST_RETRY_S = 15;
const ruler = document.createElement("canvas").getContext("2d");

/**
 * Its children, such as stones, lie on top. Any further property goes to its element.
 * @param {{tile: TileJson, width: number, height: number, tag?: string, kinds?: object, children?: unknown}} props
 */
export function Tile({ tile, width, height, tag = "button", kinds = {}, children, ...more }) {
  const isWide = width >= WIDE * height;
  const picture = !tile.picture ? 0 : isWide ? height : Math.min(width, height * (tile.second ? 0.6 : 0.68));
  // A photo keeps the shape in which it was cropped, as far as there is room.
  const across =
    tile.fit === "cover" ? Math.min(PHOTO_SHAPE * picture, isWide ? Math.max(picture, width / 2) : width) : picture;
  const box = isWide ? [width - across, height] : [width, height - picture];
  const largest = Math.min(1.7 * rem(), Math.max(15, height * (isWide ? 0.4 : picture ? 0.18 : 0.3)));
  const size = labelSize(tile, box[0] - 8, box[1] - 2, largest);
  const style = `--w:${width}px;--h:${height}px;--picture:${picture}px;--across:${across}px;font-size:${size ?? SMALLEST_PX}px`;
  return html`<${tag} class=${classes({ tile: true, wide: isWide, broken: !size, ...kinds })} style=${style} ...${more}>
    ${tile.picture && html`<${Picture} tile=${tile} />`}
    <span class="label" dir="auto"><span>${tile.text}</span>${tile.second && html`<small>${tile.second}</small>`}</span>
    ${children}
  <//>`;
}

/** One that fails, as during an outage, is asked for again. @param {{tile: TileJson}} props */
export function Picture({ tile }) {
  const failures = state.pictureFailures[tile.picture] ?? 0;
  const again = () => {
    state.pictureFailures[tile.picture] = failures + 1;
    redraw();
  };
  return html`<img src=${failures ? `${tile.picture}?try=${failures}` : tile.picture} alt="" class=${tile.fit} loading="lazy"
    draggable=${false} onError=${() => setTimeout(again, 1000 * Math.min(failures + 1, LONGEST_RETRY_S))} />`;
}

/** Null if even the smallest size would break a word. @param {TileJson} tile */
function labelSize(tile, width, height, largest) {
  ruler.font = "bold 100px Page, sans-serif";
  const measured = (text, scale) => text.split(/ |(?=-)/).map((word) => (ruler.measureText(word).width / 98) * scale);
  const texts = [measured(tile.text, 1), ...(tile.second ? [measured(tile.second, 0.8)] : [])];
  for (let size = Math.floor(largest); size >= SMALLEST_PX; size -= 1) {
    const lines = texts.reduce((sum, words) => sum + lineCount(words, width / size), 0);
    if (lines * size * 1.05 <= height) return size;
  }
  return null;
}

/** Widths are in ems. */
function lineCount(words, room) {
  let lines = 0;
  let used = Infinity;
  for (const word of words) {
    if (word > room) return Infinity;
    used += 0.22 + word;
    if (used > room) {
      lines += 1;
      used = word;
    }
  }
  return lines;
}
