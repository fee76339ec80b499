// Play: go on with a game, or choose how to play a new one. The table opens in a tab of its own.
import { Dialog, typedInto } from "./dialog.js";
import { classes, html, Icon, redraw, submitting } from "./drawing.js";
import { request } from "./requests.js";
import { ago, languageName, say } from "./words.js";

const PATIENCE_MS = 300_000; // a deck's photos may have to be made small first
const PAUSES_S = [3, 6, 10, 20];

/** `own` has `base` and `secret`, and may have `deck`, which says which of several it is for. */
function ask(own, path, body) {
  const { lang } = document.documentElement;
  const query = new URLSearchParams({ lang, page: lang, deck: own.deck ?? "" });
  return request(`${own.base}_/${path}?${query}`, { secret: own.secret, body, ms: PATIENCE_MS });
}

async function load(own) {
  own.busy = "loading";
  const reply = await ask(own, "play", {});
  Object.assign(own, { busy: "", mistake: reply ? reply.refusal : say("playing.no-answer") });
  if (reply?.status === 200) own.offer = reply.content;
  redraw();
}

/** Resolves to whether a tab has opened. */
export async function openTable(own, path, body, busy = path) {
  if (own.busy) return false;
  const tab = window.open("", "_blank"); // at once, or the browser would take it for a pop-up
  if (tab) tab.document.body.textContent = say("playing.opening");
  Object.assign(own, { busy, mistake: "" });
  const reply = await ask(own, `play/${path}`, body);
  Object.assign(own, { busy: "", mistake: reply ? reply.refusal : say("playing.no-answer") });
  redraw();
  if (reply?.status !== 200) tab?.close();
  else if (tab) Object.assign(tab, { opener: null }).location = reply.content.url;
  else location.href = reply.content.url;
  return reply?.status === 200;
}

export function PlayDialog({ own, close }) {
  if (own.busy === undefined) load(own);
  /** @type {PlayJson} */
  const offer = own.offer;
  const open = async (path, body, busy) => (await openTable(own, path, body, busy)) && close(true);
  return html`<${Dialog} title=${say("playing.title")} close=${close} className="play">
    <div class="stack">
      ${!offer && !own.mistake && html`<p role="status">${say("playing.loading")}</p>`}
      ${offer && html`<${GoingOn} offer=${offer} busy=${own.busy} open=${open} close=${close} /><${Ways} offer=${offer} busy=${own.busy} open=${open} />`}
      <p class="mistake" role="alert">${own.mistake}</p>
    </div>
  <//>`;
}

/** @param {UnfinishedJson} game */
export function describedGame({ kind, round, players, tables, at }) {
  const facts = { round, names: players, count: tables, when: ago(at) };
  return say(`playing.unfinished-${tables > 1 ? "class" : kind}`, facts);
}

/** @param {{offer: PlayJson, busy: string, open: Function, close: Function}} props */
function GoingOn({ offer, busy, open, close }) {
  const row = (text, control) => html`<li><p dir="auto">${text}</p>${control}</li>`;
  const goOn = (game, index) => html`<button class=${classes({ main: index === 0 })} aria-busy=${busy === game.id}
    onClick=${() => open("continue", { id: game.id }, game.id)}>${say("playing.continue")}</button>`;
  if (!offer.open && !offer.unfinished.length) return null;
  return html`<ul class="going-on">
      ${offer.open && row(say("playing.is-open"), html`<a class="button" href=${offer.open} target="_blank" onClick=${() => close()}>${say("playing.back")}</a>`)}
      ${offer.unfinished.map((game, index) => row(describedGame(game), goOn(game, index)))}
    </ul>
    <h3>${say("playing.new")} ${offer.unfinished.some((game) => game.isBegun) && html`<small class="faint">${say("playing.both-kept")}</small>`}</h3>`;
}

/** @param {{offer: PlayJson, busy: string, open: Function}} props */
function Ways({ offer, busy, open }) {
  const { choices, mostPlayers, mostTables, isPrinted } = offer;
  const way = (
    name,
    icon,
    help,
    field,
  ) => html`<form class="way" onSubmit=${submitting(() => open("new", { choices: { ...choices, way: name } }, name))}>
    <button class=${classes({ main: name === choices.way && !offer.unfinished.length })} aria-busy=${busy === name}>
      <${Icon} name=${icon} />${say(`playing.${name}`)}
    </button>
    <p class="faint">${say(`playing.${help}`)}</p>
    <label>${say(`playing.${name}-field`)}${field}</label>
  </form>`;
  const text = (name, more) =>
    html`<input dir="auto" autocomplete="off" value=${choices[name]} onInput=${typedInto(choices, name)} ...${more} />`;
  const tables = html`<select value=${choices.tables} onChange=${numberInto(choices, "tables")}>
    ${Array.from({ length: mostTables }, (_, index) => html`<option value=${index + 1}>${say("playing.tables", { count: index + 1 })}</option>`)}
  </select>`;
  return html`<div class="ways-to-play">
      ${way("box", "box", isPrinted ? "box-help" : "box-unprinted", text("names", { placeholder: say("playing.names-example") }))}
      ${way("phones", "phone", "phones-help", tables)}
      ${way("here", "bot", "here-help", text("you", { maxlength: 40 }))}
    </div>
    ${mostPlayers < 8 && html`<p>${say(mostPlayers ? "playing.enough-for" : "playing.too-few", { count: mostPlayers })}</p>`}
    <${OnPhones} offer=${offer} />`;
}

const numberInto = (target, name) => (event) => {
  target[name] = Number(event.target.value);
};

/** @param {{offer: PlayJson}} props */
function OnPhones({ offer: { choices, languages } }) {
  const language = (name, codes, none) => html`<label>${say(`playing.${name}`)}
    <select value=${codes.includes(choices[name]) ? choices[name] : ""} onChange=${typedInto(choices, name)}>
      <option value="">${say(none)}</option>
      ${codes.map((code) => html`<option value=${code}>${languageName(code)}</option>`)}
    </select>
  </label>`;
  return html`<div class="play-options">
    ${languages.length > 1 && language("cards", languages, "playing.any-language")}
    ${
      languages.length > 1 &&
      language(
        "second",
        languages.filter((code) => code !== choices.cards),
        "playing.no-second",
      )
    }
    <label>${say("playing.pause")}
      <select value=${choices.pause} onChange=${numberInto(choices, "pause")}>
        ${PAUSES_S.map((count) => html`<option value=${count}>${say("playing.seconds", { count })}</option>`)}
      </select>
    </label>
  </div>`;
}
