// What the editor has to say, at the foot of the window. It stays until it is closed, or the next change is made.
import { html, IconButton, redraw } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { state } from "./state.js";

const MOST_LINES = 5;

export function dismiss(isMeant) {
  state.messages = state.messages.filter((each) => !isMeant(each));
}

/** One with an `offer`, which is a `label` and what to `act`, stays until another offer is made. */
export function tell(lines, { isRefusal = false, offer = null } = {}) {
  if (lines.length === 0) return;
  dismiss((each) => Boolean(each.offer) === Boolean(offer));
  state.messages.push({ lines, isRefusal, offer });
  redraw();
}

/** For a dialog, which hides the messages. */
export const lastRefusal = () => state.messages.find((each) => each.isRefusal)?.lines.join(" ");

function Message({ message }) {
  const { lines, isRefusal, offer } = message;
  const paragraphs = (texts) => texts.map((text) => html`<p>${text}</p>`);
  const rest = lines.slice(MOST_LINES);
  const close = () => dismiss((each) => each === message);
  const accept = () => {
    close();
    offer.act();
  };
  return html`<div class=${isRefusal ? "message refused" : "message"}>
    <div>
      ${paragraphs(lines.slice(0, MOST_LINES))}
      ${rest.length > 0 && html`<details><summary>${say("more", { count: rest.length })}</summary>${paragraphs(rest)}</details>`}
    </div>
    ${offer && html`<button onClick=${accept}>${offer.label}</button>`}
    <${IconButton} name="close" label=${say("close")} onClick=${close} />
  </div>`;
}

export function Messages() {
  const { done, count } = state.uploads;
  return html`<div id="messages" aria-live="polite">
    ${state.messages.map((message) => html`<${Message} message=${message} />`)}
    ${
      count > 0 &&
      html`<label class="message progress" aria-live="off">
        ${say("adding", { done: Math.min(done + 1, count), count })}<progress max=${count} value=${done} />
      </label>`
    }
  </div>`;
}
