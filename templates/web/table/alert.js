// What must be seen at once: a refusal, or a phone that asks for a seat.
import { html } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { actAsHost } from "./actions.js";
import { state } from "./state.js";

export function Alert() {
  const text = state.view?.trouble || state.refusal.text;
  const player = state.view?.host?.asking[0];
  if (text || !player) return text && html`<p id="alert" role="alert">${text}</p>`;
  return html`<div id="alert" role="alert">
    <p>${say("host.asking", { name: player })}</p>
    <button onClick=${() => actAsHost("let_in", { player, allow: false })}>${say("host.refuse")}</button>
    <button class="main" onClick=${() => actAsHost("let_in", { player })}>${say("host.let-in")}</button>
  </div>`;
}
