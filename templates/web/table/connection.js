// The line to the table. It comes back by itself after sleep, a lost network or a restart.
import { inBrowser, inTab, randomId } from "../shared/storage.js";

const KEY_LENGTH = 32;
const WAIT_MS = 32_000; // the server answers within 25 s, so a longer silence is a dead connection
const ANSWER_MS = 6000;
const RETRY_MS = 700;
const GIVE_UP_MS = 45_000;
const DOUBLE_TAP_MS = 450;

const fromAddress = decodeURIComponent(location.hash.slice(1).replaceAll("%", "%25"));
if (fromAddress.length >= KEY_LENGTH) {
  inTab.set("key", fromAddress);
  history.replaceState(null, "", location.pathname); // the screen hangs on the wall
} else if (fromAddress) inTab.set("key", null);
addEventListener("hashchange", () => location.reload());

const tokenName = () => `token/${inTab.get("key")?.slice(0, 8) ?? ""}`;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const connection = {
  view: null,
  code: fromAddress.length < KEY_LENGTH ? fromAddress : "",
  language: inBrowser.get("language") ?? document.documentElement.dataset.cards,
  isLost: false,
  isSending: false,
  wasTurnedAway: false,
  onchange() {},
  onrefusal() {},
  get key() {
    return inTab.get("key");
  },
  get token() {
    return inBrowser.get(tokenName());
  },
};

/** Resolves to the reply, or to null if none came. */
export async function request(path, { secret, body, ms = ANSWER_MS, stop = new AbortController() } = {}) {
  const timer = setTimeout(() => stop.abort(), ms);
  const headers = { Authorization: `Bearer ${secret ?? ""}`, "X-Key": connection.key ?? "" };
  try {
    const reply = await fetch(`${path}${path.includes("?") ? "&" : "?"}lang=${connection.language}`, {
      method: body ? "POST" : "GET",
      headers,
      body: body && JSON.stringify(body),
      signal: stop.signal,
    });
    const isJson = reply.headers.get("Content-Type")?.includes("json");
    if (!reply.ok && !isJson) return null; // a tunnel's own error page
    const content = await (isJson ? reply.json() : reply.blob());
    const refusal = content.problems?.map(({ message, hint }) => `${message} ${hint ?? ""}`.trim()).join(" ");
    return { status: reply.status, content, refusal };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

let following;

/** Asks for the view at once, and then for each later one. */
export async function follow() {
  following?.abort();
  const stop = new AbortController();
  following = stop;
  let after = null;
  while (!stop.signal.aborted) {
    const secret = connection.token ?? connection.key;
    if (!secret) {
      connection.view = null;
      return connection.onchange();
    }
    const once = new AbortController();
    stop.signal.onabort = () => once.abort();
    const path = after === null ? "_/view" : `_/view?after=${after}`;
    const reply = await request(path, { secret, ms: after === null ? ANSWER_MS : WAIT_MS, stop: once });
    if (stop.signal.aborted) return;
    if (reply?.status === 401) {
      connection.wasTurnedAway = Boolean(connection.view);
      if (connection.token) inBrowser.set(tokenName(), null);
      else inTab.set("key", null);
    }
    const wasWaiting = after !== null;
    after = reply?.status === 200 ? reply.content.revision : null;
    if (after !== null) connection.view = reply.content;
    // A connection that breaks while it waits is tried again before anyone is told.
    connection.isLost = after === null && reply?.status !== 401 && !wasWaiting;
    if (reply?.status !== 401) connection.onchange();
    if (connection.isLost) await sleep(RETRY_MS);
  }
}

export function useToken(token) {
  inBrowser.set(tokenName(), token);
  connection.wasTurnedAway = false;
  follow();
}

let lastSent = { text: "", at: 0 };

/** Sends it again, under the same id, until the table answers. Resolves to whether it was accepted. */
async function send(secret, action) {
  const text = JSON.stringify(action);
  if (connection.isSending || (text === lastSent.text && performance.now() - lastSent.at < DOUBLE_TAP_MS)) return false;
  const body = { id: randomId(), ...action };
  const began = performance.now();
  lastSent = { text, at: began };
  connection.isSending = true;
  let reply = await request("api/act", { secret, body });
  while (!reply && performance.now() - began < GIVE_UP_MS) {
    connection.isLost = true;
    connection.onchange();
    await sleep(RETRY_MS);
    reply = await request("api/act", { secret, body });
  }
  if (reply?.refusal) connection.onrefusal(reply.refusal);
  // If the view does not follow soon, the connection that waits for it has died.
  for (let ms = 0; ms < 400 && connection.view?.revision < reply?.content.revision; ms += 10) await sleep(10);
  if (!reply || connection.isLost || connection.view?.revision < reply.content.revision) follow();
  connection.isSending = false;
  return reply?.status === 200;
}

export const act = (name, facts) => send(connection.token, { do: name, ...facts });
export const actAsHost = (name, facts) => send(connection.key, { do: name, ...facts });

addEventListener("online", follow);
document.addEventListener("visibilitychange", () => document.hidden || follow());
