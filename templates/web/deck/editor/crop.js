// Which part of a photo its tile shows. The frame is the true crop, and the rest of the photo lies dimmed around it.
import { openDialog } from "../../shared/dialogs.js";
import { button, element, icon } from "../../shared/dom.js";
import { randomId } from "../../shared/storage.js";
import { say } from "../../shared/words.js";
import { tell } from "./messages.js";
import { choosePicture } from "./photos.js";
import { deleteCards } from "./selection.js";
import { ask, change } from "./server.js";

const MOST_ZOOM = 8;
const LOST_AT_TOP = 0.15;
const KEY_STEP = 0.05;
const SAVE_AFTER_MS = 250;

const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

/** As `Crop.window` in artwork/crop.py: in shares of the turned photo. */
function windowOf({ size, box, focus, zoom, rotate, whole }) {
  const [width, height] = rotate % 180 ? [size[1], size[0]] : size;
  const scale = (whole ? Math.min : Math.max)(box[0] / width, box[1] / height);
  const [widest, tallest] = [box[0] / width / scale, box[1] / height / scale];
  if (whole) return { x: 0.5, y: 0.5, across: widest, down: tallest };
  const [x, y] = focus ?? [0.5, (1 - tallest) * LOST_AT_TOP + tallest / 2];
  const [across, down] = [widest / zoom, tallest / zoom];
  return { x: clamped(x, across / 2, 1 - across / 2), y: clamped(y, down / 2, 1 - down / 2), across, down };
}

export async function openCrop(entry) {
  const { value: photo, refusal } = await ask("photo", { id: entry.id });
  if (!photo) return tell([refusal], { isRefusal: true });
  const { body, close, closed } = openDialog(entry.label, "crop");
  const image = element("img", { alt: "", src: photo.url, draggable: false });
  const frame = element("div", { className: "crop-frame" }, image);
  const stage = element(
    "div",
    { className: "crop-stage", tabIndex: 0, role: "application", "aria-label": say("crop.keys") },
    frame,
  );
  const zoom = element("input", { type: "range", min: 1, max: MOST_ZOOM, step: 0.05 });
  const whole = element("input", { type: "checkbox", checked: photo.whole });
  const group = randomId();
  let timer = null;

  const save = () => {
    clearTimeout(timer);
    timer = null;
    const [x, y] = photo.focus ?? [];
    change("crop", { id: entry.id, x, y, zoom: photo.zoom, rotate: photo.rotate, whole: photo.whole, group });
  };
  const draw = () => {
    place(image, photo);
    zoom.value = photo.zoom;
    zoom.disabled = photo.whole;
  };
  const update = (facts) => {
    Object.assign(photo, facts);
    draw();
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  };
  /** By shares of the frame. */
  const shift = (right, down) => {
    const now = windowOf(photo);
    const { x, y } = windowOf({ ...photo, focus: [now.x - right * now.across, now.y - down * now.down] });
    if (!photo.whole) update({ focus: [x, y] });
  };
  const zoomTo = (value) => {
    const { x, y } = windowOf(photo);
    if (!photo.whole) update({ zoom: clamped(value, 1, MOST_ZOOM), focus: [x, y] });
  };
  const turn = () =>
    update({ rotate: (photo.rotate + 90) % 360, focus: photo.focus && [1 - photo.focus[1], photo.focus[0]] });
  const remove = () => {
    if (timer) save();
    close();
    deleteCards({ tiles: [entry.id] });
  };
  const swap = () => {
    close();
    choosePicture(entry);
  };

  frame.style.aspectRatio = `${photo.box[0]} / ${photo.box[1]}`;
  listenForDrags(stage, frame, shift);
  stage.onwheel = (event) => {
    event.preventDefault();
    zoomTo(photo.zoom * 1.1 ** -Math.sign(event.deltaY));
  };
  zoom.oninput = () => zoomTo(Number(zoom.value));
  whole.onchange = () => update({ whole: whole.checked });
  body.append(
    element("p", {}, say("crop.drag")),
    stage,
    element(
      "div",
      { className: "crop-tools" },
      element("label", { className: "zoom" }, say("crop.zoom"), zoom),
      button([icon("turn"), say("crop.turn")], turn),
      element("label", { className: "tickable" }, whole, say("crop.whole")),
    ),
    element(
      "div",
      { className: "choices" },
      button(say("delete"), remove),
      button(say("crop.swap"), swap),
      button(say("done"), close, { className: "main" }),
    ),
  );
  draw();
  stage.focus();
  await closed;
  if (timer) save();
}

/** In hundredths of the frame. The picture is turned about its middle, so its own sides may be swapped. */
function place(image, photo) {
  const { x, y, across, down } = windowOf(photo);
  const shape = photo.box[0] / photo.box[1];
  const [width, height] =
    photo.rotate % 180 ? [100 / down / shape, (100 / across) * shape] : [100 / across, 100 / down];
  const [left, top] = [50 + ((0.5 - x) / across) * 100, 50 + ((0.5 - y) / down) * 100];
  image.style.cssText = `left:${left}%;top:${top}%;width:${width}%;height:${height}%;transform:translate(-50%,-50%) rotate(${photo.rotate}deg)`;
}

function listenForDrags(stage, frame, shift) {
  let last = null;
  stage.onpointerdown = (event) => {
    last = event;
    stage.setPointerCapture(event.pointerId);
  };
  stage.onpointermove = (event) => {
    if (last?.pointerId !== event.pointerId) return;
    shift((event.clientX - last.clientX) / frame.offsetWidth, (event.clientY - last.clientY) / frame.offsetHeight);
    last = event;
  };
  stage.onlostpointercapture = () => {
    last = null;
  };
  stage.onkeydown = (event) => {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    shift(way[0] * KEY_STEP, way[1] * KEY_STEP);
  };
}
