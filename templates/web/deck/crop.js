// Which part of a photo its tile shows. The frame is the true crop, and the rest of the photo lies dimmed around it.
import { Dialog } from "../shared/dialog.js";
import { html, Icon } from "../shared/drawing.js";
import { randomId } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { openFinder } from "./finder.js";
import { finishing, Input, Tick } from "./forms.js";
import { deleteCards } from "./selection.js";
import { change, fetched } from "./server.js";
import { state } from "./state.js";

const MOST_ZOOM = 8;
const LOST_AT_TOP = 0.15;
const KEY_STEP = 0.05;
const SAVE_AFTER_MS = 250;

const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

/** As `Crop.window` in artwork/crop.py: in shares of the turned photo. @param {CropJson} photo */
function windowOf({ size, box, focus, zoom, rotate, whole }) {
  const [width, height] = rotate % 180 ? [size[1], size[0]] : size;
  const scale = (whole ? Math.min : Math.max)(box[0] / width, box[1] / height);
  const [widest, tallest] = [box[0] / width / scale, box[1] / height / scale];
  if (whole) return { x: 0.5, y: 0.5, across: widest, down: tallest };
  const [x, y] = focus ?? [0.5, (1 - tallest) * LOST_AT_TOP + tallest / 2];
  const [across, down] = [widest / zoom, tallest / zoom];
  return { x: clamped(x, across / 2, 1 - across / 2), y: clamped(y, down / 2, 1 - down / 2), across, down };
}

/** In hundredths of the frame. The picture is turned about its middle, so its own sides may be swapped. */
function placeOf(photo) {
  const { x, y, across, down } = windowOf(photo);
  const shape = photo.box[0] / photo.box[1];
  const [width, height] =
    photo.rotate % 180 ? [100 / down / shape, (100 / across) * shape] : [100 / across, 100 / down];
  const [left, top] = [50 + ((0.5 - x) / across) * 100, 50 + ((0.5 - y) / down) * 100];
  return `left:${left}%;top:${top}%;width:${width}%;height:${height}%;transform:translate(-50%,-50%) rotate(${photo.rotate}deg)`;
}

export function CropDialog({ own, close }) {
  own.card = state.cards.get(own.key) ?? own.card;
  own.group ??= randomId();
  const { id, label, credit } = own.card;
  /** @type {{value?: CropJson, refusal?: string}} */
  const { value: photo, refusal } = fetched(own, "photo", { id }, null);

  const save = () => {
    if (!own.timer) return;
    own.timer = clearTimeout(own.timer);
    const { focus, zoom, rotate, whole } = photo;
    change("crop", { id, focus, zoom, rotate, whole }, { group: own.group });
  };
  const update = (facts) => {
    Object.assign(photo, facts);
    clearTimeout(own.timer);
    own.timer = setTimeout(save, SAVE_AFTER_MS);
  };
  const zoomTo = (zoom) => {
    const { x, y } = windowOf(photo);
    if (!photo.whole) update({ zoom: clamped(zoom, 1, MOST_ZOOM), focus: [x, y] });
  };
  const turn = () =>
    update({ rotate: (photo.rotate + 90) % 360, focus: photo.focus && [1 - photo.focus[1], photo.focus[0]] });
  const leaving = (then) => () => {
    save();
    finishing(close)();
    then?.();
  };
  return html`<${Dialog} title=${label} close=${leaving()} className="crop">
    <p class=${refusal ? "mistake" : ""}>${refusal ?? say("crop.drag")}</p>
    <${Stage} own=${own} photo=${photo} update=${update} zoomTo=${zoomTo} />
    <fieldset class="crop-tools" disabled=${!photo}>
      <label class="zoom">${say("crop.zoom")}<input type="range" min="1" max=${MOST_ZOOM} step="0.05" disabled=${photo?.whole}
        value=${photo?.zoom ?? 1} onInput=${(event) => zoomTo(Number(event.target.value))} /></label>
      <button onClick=${turn}><${Icon} name="turn" />${say("crop.turn")}</button>
      <${Tick} label=${say("crop.whole")} checked=${photo?.whole} set=${(whole) => update({ whole })} />
    </fieldset>
    <${Input} label=${say("crop.credit")} placeholder=${say("crop.credit-example")} className="beside" value=${credit}
      set=${(text) => change("credit", { id, text })} />
    <div class="choices">
      <button onClick=${leaving(() => deleteCards(new Set([own.key])))}>${say("delete")}</button>
      <button onClick=${leaving(() => openFinder([own.key]))}>${say("crop.swap")}</button>
      <button class="main" onClick=${leaving()}>${say("done")}</button>
    </div>
  <//>`;
}

function Stage({ own, photo, update, zoomTo }) {
  /** By shares of the frame. */
  const shift = (right, down) => {
    const now = windowOf(photo);
    const { x, y } = windowOf({ ...photo, focus: [now.x - right * now.across, now.y - down * now.down] });
    if (!photo.whole) update({ focus: [x, y] });
  };
  const press = (event) => {
    own.pointer = photo && event;
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const drag = (event) => {
    if (own.pointer?.pointerId !== event.pointerId) return;
    const { offsetWidth, offsetHeight } = event.currentTarget.firstElementChild;
    shift((event.clientX - own.pointer.clientX) / offsetWidth, (event.clientY - own.pointer.clientY) / offsetHeight);
    own.pointer = event;
  };
  const onKey = (event) => {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way || !photo) return;
    event.preventDefault();
    shift(way[0] * KEY_STEP, way[1] * KEY_STEP);
  };
  const onWheel = (event) => {
    event.preventDefault();
    if (photo) zoomTo(photo.zoom * 1.1 ** -Math.sign(event.deltaY));
  };
  return html`<div class="crop-stage" tabindex="0" autofocus role="application" aria-label=${say("crop.keys")} onKeyDown=${onKey} onWheel=${onWheel}
    onPointerDown=${press} onPointerMove=${drag} onLostPointerCapture=${() => Object.assign(own, { pointer: null })}>
    ${
      photo &&
      html`<div class="crop-frame" style="aspect-ratio:${photo.box[0]}/${photo.box[1]}">
        <img alt="" src=${photo.url} draggable=${false} style=${placeOf(photo)} />
      </div>`
    }
  </div>`;
}
