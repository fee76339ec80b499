// A class: every table's QR code, round and scores, with a sheet of invitations to print.
import { confirmed, Dialogs } from "../shared/dialog.js";
import { classes, Disc, html, redraw, sleep, startPage } from "../shared/drawing.js";
import { Emblem, useLook } from "../shared/look.js";
import { randomId } from "../shared/storage.js";
import { say, signed } from "../shared/words.js";
import { ask } from "./address.js";
import { loadWords, showRefusal } from "./connection.js";
import { Code, invitations, isStuck, NoPhones, shortAddress, WhatToTry } from "./invitation.js";
import { state } from "./state.js";

const LOOK_AGAIN_MS = 1000;

const { overview } = state;

async function refresh() {
  const reply = await ask("_/overview");
  state.isLost = !reply;
  if (reply?.refusal) {
    overview.now = null;
    state.whyClosed = reply.status === 401 ? say("class.no-key") : reply.refusal;
  }
  if (reply?.status === 200) {
    overview.now = reply.content;
    useLook(overview.now.look);
  }
  redraw();
}

/** @param {OverviewTableJson[]} tables */
async function actAt(tables, action, facts = {}) {
  const send = async ({ key, game, name }) => {
    const reply = await ask("api/act", { secret: key, body: { id: randomId(), do: action, game, ...facts } });
    if (reply?.status !== 200) showRefusal(`${say("table-name", { name })}: ${reply?.refusal ?? say("no-answer")}`);
  };
  await Promise.all(tables.map(send));
  await refresh();
}

function Overview() {
  const { now } = overview;
  if (!now) return state.whyClosed && html`<p class="cannot-run">${state.whyClosed}</p>`;
  const able = (action) => now.tables.filter(({ may }) => may.includes(action));
  const [first] = invitations();
  const endAll = async () =>
    (await confirmed(say("class.end"), say("host.end-question"), say("class.end"))) && actAt(able("end"), "end");
  const waiting = now.tables.filter(({ phase }) => phase === "lobby").length;
  const mayAgain = able("again").length > 0 && !able("end").length && !able("start").length;
  const prompt = mayAgain
    ? "ending.again-question"
    : able("start").length
      ? "class.ready"
      : able("end").length
        ? "class.playing"
        : "class.scan";
  const isAlone = ({ phase, players, may }) => phase === "lobby" && players.length === 1 && !may.includes("start");
  const leftOut = able("end").length ? now.tables.filter(isAlone).flatMap(({ players }) => players) : [];
  const address = first?.addresses[overview.address] ?? first?.addresses[0];
  const isEmpty = now.tables.every(({ players }) => !players.length);
  document.title = now.look.title;
  return html`<div class="frame overview">
    <header>
      <${Emblem} look=${now.look} />
      <div id="heading">
        <p id="kicker" class=${classes({ lost: state.isLost })} role="status">${state.isLost ? say("lost") : [say("class.tables", { count: now.tables.length }), address && `${say("invite.or-open")} ${shortAddress(address.url)}`].filter(Boolean).join(" · ")}</p>
        <h1 id="title" dir="auto">${now.look.title}</h1>
        ${state.refusal.text && html`<p id="alert" role="alert">${state.refusal.text}</p>`}
      </div>
    </header>
    <main tabindex="0">
      <ul class="tables">${now.tables.map((table, index) => html`<${TableCard} key=${table.name} table=${table} invitation=${invitations()[index]} />`)}</ul>
      ${first && !first.addresses.length && html`<${NoPhones} invitation=${first} isFromPage=${now.isFromPage} isInLobby=${waiting === now.tables.length} />`}
      ${first?.addresses.length > 0 && isEmpty && isStuck(now.hasHadGuest) && html`<${WhatToTry} invitation=${first} />`}
    </main>
    <footer>
      <div id="words" role="status">
        <p id="said">${leftOut.length > 0 && say("class.alone", { names: leftOut })}</p>
        <p id="prompt">${say(prompt, { count: able("start").length, total: waiting })}</p>
      </div>
      ${first?.addresses.length > 1 && html`<${AddressChooser} addresses=${first.addresses} />`}
      <div id="buttons">
        <button disabled=${!first?.addresses.length} onClick=${() => print()}>${say("class.print")}</button>
        <button disabled=${!able("end").length} onClick=${endAll}>${say("class.end")}</button>
        ${
          mayAgain
            ? html`<button key="again" data-once class="main" onClick=${() => actAt(able("again"), "again")}>${say("ending.again")}</button>`
            : html`<button key="start" data-once class="main" disabled=${!able("start").length} onClick=${() => actAt(able("start"), "start")}>${say("class.start")}</button>`
        }
      </div>
    </footer>
    <${Dialogs} />
  </div>`;
}

/** @param {{addresses: AddressJson[]}} props */
function AddressChooser({ addresses }) {
  return html`<select aria-label=${say("invite.others")} value=${overview.address} onChange=${(event) => Object.assign(overview, { address: Number(event.target.value) })}>
    ${addresses.map(({ url }, index) => html`<option value=${index}>${shortAddress(url)}</option>`)}
  </select>`;
}

/** @param {{table: OverviewTableJson, invitation?: InvitationJson}} props */
function TableCard({ table, invitation }) {
  const { name, key, code, phase, round, players, scores, winners, away, asking, trouble } = table;
  const address = invitation?.addresses[overview.address] ?? invitation?.addresses[0];
  const standing =
    { lobby: say("class.joined", { count: players.length }), over: say("ending.title") }[phase] ??
    say("class.round", { round });
  const player = (each, seat) => html`<li class=${classes({ winner: winners.includes(each) })}>
    <${Disc} seat=${seat} /><bdi>${each}</bdi>
    ${away.includes(each) && html`<small class="faint">${say("seat.away")}</small>`}
    ${phase !== "lobby" && html`<b>${signed(scores[each])}</b>`}
  </li>`;
  const letIn = (each) =>
    html`<div key=${each} class="row" role="alert">
    <b>${say("host.asking", { name: each })}</b>
    <button onClick=${() => actAt([table], "let_in", { player: each, allow: false })}>${say("host.refuse")}</button>
    <button onClick=${() => actAt([table], "let_in", { player: each })}>${say("host.let-in")}</button>
  </div>`;
  return html`<li class="class-table">
    <h2>${say("table-name", { name })} <small class="faint">${standing}</small></h2>
    <div class="way-in">
      <p class="on-paper" dir="auto">${overview.now.look.title}</p>
      ${address && html`<img src=${address.qr} alt=${say("invite.qr")} />`}
      ${address && html`<p class="on-paper">${say("invite.or-open")}</p><p class="address on-paper">${shortAddress(address.url)}</p>`}
      <${Code} code=${code} />
    </div>
    <ol>${players.map(player)}</ol>
    <div class="beneath">
      <p class="mistake">${trouble}</p>
      ${asking.map(letIn)}
      <a class="button" href="./#${key}" target="table-${name}">${say("class.screen")}</a>
    </div>
  </li>`;
}

loadWords().then(async () => {
  startPage(Overview);
  for (;;) {
    await refresh();
    await sleep(LOOK_AGAIN_MS);
  }
});
