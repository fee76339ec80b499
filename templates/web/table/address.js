// The secrets that open a table: from the page's address, and as this browser remembers them.
import { deviceLanguage } from "../shared/languages.js";
import { request } from "../shared/requests.js";
import { inBrowser, inTab } from "../shared/storage.js";

const KEY_LENGTH = 32;

/** Several tables can share an address, so a token is kept by its table. */
const tokenName = (key, code) => `token/${key?.slice(0, 8) ?? code}`;

// A code; or a key, and for someone who plays on the screen itself, their token.
const [given, ownToken] = location.hash.slice(1).split(".");
if (given.length >= KEY_LENGTH) {
  inTab.set("key", given);
  if (ownToken) inBrowser.set(tokenName(given), ownToken);
  history.replaceState(null, "", location.pathname); // the screen hangs on the wall
} else if (given) {
  inTab.set("key", null);
  inTab.set("code", given.toUpperCase());
}
addEventListener("hashchange", () => location.reload());

export const secrets = {
  /** A referee's table has no code to join by, so a new tab must be its screen again. */
  get key() {
    return inTab.get("key") ?? (inTab.get("code") ? null : inBrowser.get("referee"));
  },
  get code() {
    return inTab.get("code") ?? inBrowser.get("code") ?? "";
  },
  get token() {
    return inBrowser.get(tokenName(secrets.key, secrets.code));
  },
};

export function keepToken(token, code) {
  if (!secrets.key) {
    inTab.set("code", code);
    inBrowser.set("code", code);
  }
  inBrowser.set(tokenName(secrets.key, secrets.code), token);
}

export function keepAsReferee() {
  inBrowser.set("referee", secrets.key);
}

/** Forgets the secret that the table has just refused. */
export function dropSecret() {
  if (secrets.token) return inBrowser.set(tokenName(secrets.key, secrets.code), null);
  inTab.set("key", null);
  inBrowser.set("referee", null);
}

/** A phone's words follow its own language. The cards change only if a language is chosen in the menu. */
export function ask(path, options = {}) {
  const cards = inBrowser.get("language") ?? "";
  const lang = cards || (secrets.key ? "" : (deviceLanguage() ?? ""));
  const query = new URLSearchParams({ lang, cards });
  const usual = { secret: secrets.token ?? secrets.key, headers: { "X-Key": secrets.key ?? "" } };
  return request(`${path}${path.includes("?") ? "&" : "?"}${query}`, { ...usual, ...options });
}
