// Input that was meant for something else: the second half of a double tap, and an input method's Enter.
const DOUBLE_TAP_MS = 450;
const SLOW_ANSWER_MS = 2000;
const NEAR_PX = 30;
const CONTROLS = "button, a, summary, label, input, select";
const COMPOSING = 229;

const last = { x: 0, y: 0, at: -Infinity, changedAt: 0, control: null, name: "" };

const nameOf = (control) => `${control?.textContent}/${control?.getAttribute("aria-label")}`;

function isAnother(control) {
  return (
    !control || control !== last.control || (nameOf(control) !== last.name && !control.hasAttribute("data-repeats"))
  );
}

/** A switch would go back, and a button with `data-once` would do its work twice. */
const isForOneTap = (control) =>
  control.matches("[aria-pressed], [data-once]") && !control.hasAttribute("data-repeats");

/** A tap is dropped if another control has only just come to where the tap before it was. */
function guardTap(event) {
  const control = event.target.closest?.(CONTROLS);
  if (!control || !event.isTrusted || last.control?.control === control) return;
  const box = control.getBoundingClientRect();
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
  const isSamePlace = Math.hypot(x - last.x, y - last.y) < NEAR_PX;
  const isSoon = event.timeStamp - last.at < DOUBLE_TAP_MS + last.changedAt;
  const isMeantForAnother = isAnother(control) && isAnother(controlAtLastTap());
  if (isSamePlace && isSoon && (isMeantForAnother || (control === last.control && isForOneTap(control)))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else Object.assign(last, { x, y, at: event.timeStamp, changedAt: 0, control, name: nameOf(control) });
}

function controlAtLastTap() {
  return document.elementFromPoint(last.x, last.y)?.closest(CONTROLS);
}

/** The time counts from the change, since an answer may be slow. */
function noteChange() {
  const since = performance.now() - last.at;
  if (!last.changedAt && since > 0 && since < SLOW_ANSWER_MS && isAnother(controlAtLastTap())) last.changedAt = since;
}

function guardEnter(event) {
  if (event.key !== "Enter" || !(event.isComposing || event.keyCode === COMPOSING)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardInput() {
  addEventListener("click", guardTap, true);
  addEventListener("keydown", guardEnter, true);
  new MutationObserver(noteChange).observe(document.body, { subtree: true, childList: true, characterData: true });
}
