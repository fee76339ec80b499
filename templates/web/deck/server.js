// Asking the server, and following the deck. Changes go one at a time, in the order in which they were made.
import { redraw, sleep } from "../shared/drawing.js";
import { deviceLanguage } from "../shared/languages.js";
import { useLook } from "../shared/look.js";
import { request } from "../shared/requests.js";
import { hasText, say, useWords } from "../shared/words.js";
import { dismiss, tell } from "./messages.js";
import { SECTIONS, cardsOf, state } from "./state.js";

const PATIENCE_MS = 3_600_000;
const RETRY_MS = 500;
const HINTS_AFTER_MS = 400;

function address(route, more = {}) {
  const query = { ...Object.fromEntries(state.switches), lang: document.documentElement.lang, ...more };
  return `_/${route}?${new URLSearchParams(query)}`;
}

/** @returns {Promise<{value?: any, refusal?: string, code?: string}>} */
export async function ask(route, body = {}, query = {}) {
  const reply = await request(address(route, query), { secret: state.secret, body, ms: PATIENCE_MS });
  if (!reply) return { refusal: say("not-saved"), code: "stopped" };
  if (!reply.refusal) return { value: reply.content };
  const { code } = reply.content.problems[0];
  // The usual words of a duplicate name a line of the file.
  return { refusal: code.startsWith("duplicate-") && hasText(code) ? say(code) : inFormWords(reply.refusal), code };
}

/** A refusal calls a rule what the deck's file does. */
export function inFormWords(text) {
  return text.replace(/^\w+|\w+_\w+/g, (word) =>
    hasText(`rules.${word}.name`) ? say("rules.named", { name: say(`rules.${word}.name`) }) : word,
  );
}

/**
 * What a dialog shows of a route's answer, which is kept in `own`. It is asked again when `body` or `moment` changes.
 * @returns {{value?: any, refusal?: string, isStale: boolean}}
 */
export function fetched(own, route, body = {}, moment = /** @type {unknown} */ (state.scene.revision)) {
  own.answers ??= {};
  own.answers[route] ??= {};
  const [slot, wanted] = [own.answers[route], JSON.stringify([body, moment])];
  if (slot.wanted !== wanted && !slot.isBusy) {
    slot.isBusy = true;
    state.changes.last
      .then(() => ask(route, JSON.parse(wanted)[0]))
      .then((answer) => {
        own.answers[route] = { ...answer, wanted };
        redraw();
      });
  }
  return { value: slot.value, refusal: slot.refusal, isStale: slot.wanted !== wanted };
}

/** `facts` may be a function, which is called when its turn has come. A refusal is shown, unless it `isQuiet`. */
export function change(name, facts = {}, { isQuiet = false, group = "" } = {}) {
  const send = async () => {
    const switches = String(state.switches);
    const outcome = await ask(`change/${name}`, typeof facts === "function" ? facts() : facts, group ? { group } : {});
    /** @type {ChangedJson} */
    const changed = outcome.value;
    if (changed && switches === String(state.switches)) show(changed.scene);
    else await load();
    if (changed) tell(changed.notes);
    else if (!isQuiet) tell([outcome.refusal], { isRefusal: true });
    state.changes.unanswered -= 1;
    redraw();
    return { ...outcome, result: changed?.result };
  };
  // A label may be typed while a list of photos is still being read.
  dismiss(({ offer }) => offer?.isUndo || (offer ? name === "undo" : name !== "text"));
  state.changes.unanswered += 1;
  const outcome = state.changes.last.then(send);
  state.changes.last = outcome.catch(() => ({}));
  return outcome;
}

/** Its button shows that it is being done, and a second press meanwhile does nothing. */
export async function whileBusy(name, work) {
  if (state.busy) return undefined;
  state.busy = name;
  try {
    return await work();
  } finally {
    state.busy = "";
    redraw();
  }
}

/** Resolves to whether the server has answered with a scene. */
export async function load() {
  const switches = String(state.switches);
  const { value, refusal, code } = await ask("scene");
  state.lockedOut = value || code === "stopped" ? "" : refusal;
  if (value && switches === String(state.switches)) show(value);
  redraw();
  return Boolean(value);
}

/** @param {DeckSceneJson} scene */
function show(scene) {
  if (scene.revision < state.scene?.revision) return;
  state.scene = scene;
  state.cards = new Map(SECTIONS.flatMap(cardsOf).map((card) => [card.key, card]));
  for (const [old, key] of Object.entries(scene.renamed).filter(([each]) => !state.cards.has(each))) {
    if (state.selected.delete(old)) state.selected.add(key);
    if (!state.typing.has(old)) continue;
    state.typing.set(key, Object.assign(state.typing.get(old), { card: state.cards.get(key) }));
    state.firstKeys.set(key, state.firstKeys.get(old) ?? old);
    state.typing.delete(old);
  }
  useLook(scene.look);
  askForHints();
}

export function askForHints() {
  clearTimeout(state.hintsTimer);
  if (!state.scene?.editor) return;
  state.hintsTimer = setTimeout(async () => {
    state.hints = (await ask("hints")).value ?? state.hints;
    redraw();
  }, HINTS_AFTER_MS);
}

export async function loadWords() {
  const query = new URLSearchParams({ lang: state.switches.get("lang") ?? "", device: deviceLanguage() ?? "" });
  const reply = await request(`_/words?${query}`, { ms: PATIENCE_MS });
  if (reply) useWords(reply.content.language, reply.content.texts);
}

export function rememberSwitches() {
  history.replaceState(null, "", `?${state.switches}${location.hash}`);
}

export async function setSwitch(name, value) {
  state.switches.set(name, value);
  rememberSwitches();
  if (state.scene.editor && name !== "low-ink") await ask("languages", { [name === "lang" ? "page" : name]: value });
  if (name === "lang") await loadWords();
  await load();
}

/** A tab out of sight lets go of its connection, since a browser allows only six to one server. */
export async function follow(isOutdated) {
  state.following.abort();
  const { signal } = Object.assign(state, { following: new AbortController() }).following;
  for (let isDue = isOutdated; !signal.aborted && !(document.hidden && state.scene) && !state.lockedOut; ) {
    const isThere = !isDue || (await load());
    const revision = isThere && !signal.aborted ? await nextRevision(signal) : null;
    if (signal.aborted) return;
    if (state.isStopped !== !revision) redraw();
    state.isStopped = !revision;
    // A change's own answer brings the scene, so there is no need to ask for it twice.
    await (revision ? state.changes.last : sleep(RETRY_MS));
    isDue = revision !== state.scene?.revision;
  }
}

async function nextRevision(signal) {
  const stop = new AbortController();
  signal.onabort = () => stop.abort();
  const known = state.isStopped ? "" : state.scene?.revision;
  const reply = await request(`_/revision?known=${known}`, { secret: state.secret, ms: PATIENCE_MS, stop });
  return reply?.status === 200 ? reply.content : null;
}
