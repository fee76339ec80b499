// What the editor has to say, at the foot of the window. It stays until it is closed, or the next change is made.
import { byId, element, iconButton } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

const MOST_LINES = 5;
let shown = null;

export function dismiss() {
  shown?.remove();
}

/** `offer` is a button. */
export function tell(lines, { isRefusal = false, offer = null } = {}) {
  if (lines.length === 0) return;
  const paragraphs = (texts) => texts.map((text) => element("p", {}, text));
  const rest = lines.slice(MOST_LINES);
  const more =
    rest.length > 0 &&
    element("details", {}, element("summary", {}, say("more", { count: rest.length })), paragraphs(rest));
  const message = element(
    "div",
    { className: isRefusal ? "message refused" : "message" },
    element("div", {}, paragraphs(lines.slice(0, MOST_LINES)), more),
    offer,
    iconButton("close", say("close"), () => message.remove()),
  );
  dismiss();
  shown = message;
  byId("messages").append(message);
}

/** Gives a function to call with the work done, and with null at the end. */
export function showProgress(key, total) {
  const [text, bar] = [element("span"), element("progress", { max: total, value: 0 })];
  const message = element("label", { className: "message progress", "aria-live": "off" }, text, bar);
  dismiss();
  byId("messages").append(message);
  return (done) => {
    if (done === null) return message.remove();
    text.textContent = say(key, { done, count: total });
    bar.value = done;
  };
}
