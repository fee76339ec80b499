// How phones get in: a QR code, the address, and the code to type. And what to try if none does.
import { html, redraw } from "../shared/drawing.js";
import { hasText, say } from "../shared/words.js";
import { secrets } from "./address.js";
import { fetched } from "./connection.js";
import { state } from "./state.js";

const LOOK_AGAIN_MS = 10_000; // the network may change
const PATIENCE_MS = 30_000;

setInterval(redraw, LOOK_AGAIN_MS);

/** One for each table that this page's key is for. @returns {InvitationJson[]} */
export function invitations() {
  return fetched("_/invitations", Math.floor(performance.now() / LOOK_AGAIN_MS), { secret: secrets.key }) ?? [];
}

export const shortAddress = (url) => url.replace(/^http:\/\/|\/$/g, "");

export function Code({ code }) {
  return html`<p class="code" role="img" aria-label=${[...code].join(" ")}>${code}</p>`;
}

/** @param {{invitation: InvitationJson, isFromPage: boolean, isInLobby: boolean}} props */
export function NoPhones({ invitation, isFromPage, isInLobby }) {
  const way = isFromPage ? "from-page" : isInLobby ? "from-terminal" : "by-resuming";
  return html`<section class="panel invitation">
    <h2>${say("invite.only-here")}</h2>
    <p>${say(invitation.hasNoNetwork ? "invite.no-network" : `invite.${way}`, { option: "--lan" })}</p>
  </section>`;
}

export const isStuck = (hasHadGuest) => !hasHadGuest && performance.now() >= PATIENCE_MS;

/** @param {{invitation: InvitationJson, children: unknown}} props */
export function WhatToTry({ invitation: { system }, children }) {
  const tips = ["same-wifi", `firewall-${system}`, "vpn", "hotspot"].map((tip) => `invite.try.${tip}`).filter(hasText);
  return html`<section class="panel advice">
    <h2>${say("invite.try.title")}</h2>
    <ul>${tips.map((tip) => html`<li>${say(tip)}</li>`)}</ul>
    ${children}
  </section>`;
}

export function Invitation() {
  const [invitation] = invitations();
  if (!invitation) return null;
  const { code, hasHadGuest, isFromPage } = state.view.host;
  const [first, ...others] = invitation.addresses;
  if (!first)
    return html`<${NoPhones} invitation=${invitation} isFromPage=${isFromPage} isInLobby=${state.view.phase === "lobby"} />`;
  const shown = (each) =>
    html`<img src=${each.qr} alt=${say("invite.qr")} /><p class="address">${shortAddress(each.url)}</p>`;
  const more = (isOpen) =>
    others.length > 0 &&
    html`<details class="invitation" open=${isOpen}><summary>${say("invite.others")}</summary>${others.map(shown)}</details>`;
  const needsAdvice =
    isStuck(hasHadGuest) &&
    !state.view.seats.some((seat) => !seat.isBot && !seat.isOpen && seat.name !== state.view.you?.name);
  return html`<section class="panel invitation">
      <h2>${say(code ? "invite.scan" : "invite.screen")}</h2>
      <img src=${first.qr} alt=${say("invite.qr")} />
      ${code && html`<p>${say("invite.or-open")}</p><p class="address">${shortAddress(first.url)}</p><${Code} code=${code} />`}
      ${!needsAdvice && more(undefined)}
    </section>
    ${needsAdvice && html`<${WhatToTry} invitation=${invitation}>${more(true)}<//>`}`;
}
