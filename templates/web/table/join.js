// The form by which a phone gets a seat.
import { typedInto } from "../shared/dialog.js";
import { classes, html, redraw, submitting } from "../shared/drawing.js";
import { LanguageChooser } from "../shared/languages.js";
import { useLook } from "../shared/look.js";
import { inTab } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { ask, dropSecret, keepToken, secrets } from "./address.js";
import { chooseLanguage, follow } from "./connection.js";
import { LONGEST_NAME, state } from "./state.js";

const CODE_LENGTH = 5;
const LOOK_AGAIN_MS = 1500;

state.joining.code = secrets.code;

const typedCode = () => state.joining.code.replaceAll(" ", "").toUpperCase();

/** @returns {import("./frame.js").Scene} */
export function joinScene() {
  const { joining, door } = state;
  if (!state.takesCodes) return { main: html`<p class="panel">${say("join.no-code")}</p>` };
  if (joining.timer === undefined && typedCode().length === CODE_LENGTH) knock();
  const joinAs = async (name) => {
    joining.mistake = await takeSeat(typedCode(), name);
    redraw();
  };
  const typeCode = (event) => {
    clearTimeout(joining.timer);
    Object.assign(joining, { code: event.target.value, timer: undefined });
  };
  const codeField = html`<label>${say("join.code")}
    <input class="code" autocomplete="off" autocapitalize="characters" spellcheck=${false} required value=${joining.code} onInput=${typeCode} />
  </label>`;
  const form = html`<form key="form" onSubmit=${submitting(() => joinAs(joining.name))}>
    ${(!door || !location.hash) && codeField}
    <label>${say("join.name")}
      <input autocomplete="nickname" dir="auto" required maxlength=${LONGEST_NAME} value=${joining.name} onInput=${typedInto(joining, "name")} />
    </label>
    <button class=${classes({ main: !door?.open.length })} aria-busy=${joining.isBusy}>${say("join.go")}</button>
  </form>`;
  return {
    main: html`<div class="panel joining">
      <h2>${say("join.title")}</h2>
      ${state.wasTurnedAway && html`<p>${say("join.turned-away")}</p>`}
      ${door?.open.map((name) => html`<button key=${name} class="main" onClick=${() => joinAs(name)}>${say("join.as", { name })}</button>`)}
      ${door?.closed ? !door.open.length && html`<p>${door.closed}</p>` : form}
      <p class="mistake" role="alert">${joining.mistake}</p>
      ${door?.taken.length > 0 && html`<${ComingBack} />`}
      <${LanguageChooser} choose=${chooseLanguage} />
    </div>`,
  };
}

/** @returns {import("./frame.js").Scene} */
export function closedScene() {
  const leave = () => {
    dropSecret();
    history.replaceState(null, "", location.pathname); // or a reload would bring the old code back
    Object.assign(state.joining, { code: "", mistake: "" });
    state.door = null;
    follow();
  };
  return {
    main: html`<div class="panel joining">
      <p role="status">${state.whyClosed}</p>
      ${!secrets.key && html`<button onClick=${leave}>${say("join.another-game")}</button>`}
    </div>`,
  };
}

/** A phone may have lost its token: the page that an iPhone's Code Scanner opens forgets everything. */
function ComingBack() {
  const { door, joining } = state;
  const askFor = async (name) => {
    const reply = await ask("_/ask", { body: { code: typedCode(), name } });
    joining.mistake = reply ? reply.refusal : say("no-answer");
    inTab.set("ticket", reply?.content.ticket ?? null);
    knock();
  };
  if (door.asked === "waiting") return html`<p role="status"><b>${say("join.asked")}</b></p>`;
  const isOwnName = door.taken.some((name) => name.toLowerCase() === joining.name.trim().toLowerCase());
  return html`<details open=${Boolean(door.closed) || isOwnName}>
    <summary>${say("join.coming-back")}</summary>
    <div class="row">${door.taken.map((name) => html`<button key=${name} onClick=${() => askFor(name)}>${say("join.as", { name })}</button>`)}</div>
  </details>`;
}

/** Asks again now and then, since the host may open a seat. */
async function knock() {
  const { joining } = state;
  const [code, ticket] = [typedCode(), inTab.get("ticket")];
  clearTimeout(joining.timer);
  joining.timer = null;
  const reply = await ask("_/door", { body: { code, ticket } });
  if (code !== typedCode() || ticket !== inTab.get("ticket")) return;
  if (reply?.refusal || !state.door) joining.mistake = reply?.refusal ?? "";
  if (reply) state.door = reply.refusal ? null : reply.content;
  if (state.door) useLook(state.door.look);
  if (ticket && state.door && state.door.asked !== "waiting") {
    inTab.set("ticket", null);
    if (state.door.asked === "allowed") useToken(ticket, code);
    else joining.mistake = say("join.not-allowed");
  }
  clearTimeout(joining.timer);
  if (state.view || secrets.token) joining.timer = undefined;
  else if (reply?.status !== 401) joining.timer = setTimeout(knock, LOOK_AGAIN_MS);
  redraw();
}

function useToken(token, code) {
  keepToken(token, code);
  state.wasTurnedAway = false;
  follow();
}

/** Resolves to the reason, if the seat is refused. */
export async function takeSeat(code, name) {
  if (state.joining.isBusy) return "";
  state.joining.isBusy = true;
  const reply = await ask("api/join", { body: { code, name } });
  state.joining.isBusy = false;
  if (reply?.status === 200) useToken(reply.content.token, code);
  return reply ? reply.refusal : say("no-answer");
}
