// A tile's face, at any size, with its label as large as fits.
import { byId, element, fill } from "../shared/dom.js";

const SMALLEST_PX = 10;
const WIDE = 1.7; // from this shape on, the label stands beside the picture
const PHOTO_SHAPE = 1.3;
const ruler = document.createElement("canvas").getContext("2d");

export const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** The room in the middle of the page, in pixels. */
export function room() {
  const main = byId("main");
  const padding = 2 * Number.parseFloat(getComputedStyle(main).paddingTop);
  return { width: main.clientWidth - padding, height: main.clientHeight - padding };
}

/** Draws `tile` into `target`, with `extras` such as stones on top. `facts` are all that the extras depend on. */
export function drawTile(target, tile, width, height, facts = null, extras = () => []) {
  const isWide = width >= WIDE * height;
  const picture = !tile.picture ? 0 : isWide ? height : Math.min(width, height * (tile.second ? 0.6 : 0.68));
  // A photo keeps the shape in which it was cropped, as far as there is room.
  const across =
    tile.fit === "cover" ? Math.min(PHOTO_SHAPE * picture, isWide ? Math.max(picture, width / 2) : width) : picture;
  const box = isWide ? [width - across, height] : [width, height - picture];
  const size = labelSize(
    tile,
    box[0] - 8,
    box[1] - 2,
    Math.min(1.7 * rem(), Math.max(15, height * (isWide ? 0.4 : picture ? 0.18 : 0.3))),
  );
  target.classList.add("tile");
  target.classList.toggle("wide", isWide);
  target.style.cssText = `--w:${width}px;--h:${height}px;--picture:${picture}px;--across:${across}px;font-size:${size}px`;
  return fill(target, [tile, facts], () => [
    tile.picture &&
      element("img", { src: tile.picture, alt: "", className: tile.fit, loading: "lazy", draggable: false }),
    element(
      "span",
      { className: "label", dir: "auto" },
      element("span", {}, tile.text),
      tile.second && element("small", {}, tile.second),
    ),
    extras(),
  ]);
}

function labelSize(tile, width, height, largest) {
  ruler.font = "bold 100px Page, sans-serif";
  const measured = (text, scale) => text.split(" ").map((word) => (ruler.measureText(word).width / 100) * scale);
  const texts = [measured(tile.text, 1), ...(tile.second ? [measured(tile.second, 0.8)] : [])];
  const fits = (size) => {
    const lines = texts.reduce((sum, words) => sum + lineCount(words, width / size), 0);
    return lines * size * 1.05 <= height;
  };
  let size = Math.floor(largest);
  while (size > SMALLEST_PX && !fits(size)) size -= 1;
  return size;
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
