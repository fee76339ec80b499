// The line to the table. It comes back by itself after sleep, a lost network or a restart.
import { closeDialogs } from "../shared/dialog.js";
import { redraw, sleep } from "../shared/drawing.js";
import { useLook } from "../shared/look.js";
import { inBrowser } from "../shared/storage.js";
import { useWords } from "../shared/words.js";
import { ask, dropSecret, keepAsReferee, secrets } from "./address.js";
import { state } from "./state.js";

const WAIT_MS = 32_000; // the server answers within 25 s, so a longer silence is a dead connection
const REFUSAL_MS = 6000;
export const RETRY_MS = 700;

export async function loadWords() {
  let reply = await ask("_/words");
  while (!reply) {
    await sleep(RETRY_MS);
    reply = await ask("_/words");
  }
  useWords(reply.content.language, reply.content.texts);
  state.takesCodes = reply.content.takesCodes;
}

export async function chooseLanguage(code) {
  inBrowser.set("language", code);
  await loadWords();
  follow();
}

/** Asks for the view at once, and then for each later one. */
export async function follow() {
  state.following.abort();
  const stop = new AbortController();
  state.following = stop;
  let after = null;
  while (secrets.token ?? secrets.key) {
    const once = new AbortController();
    stop.signal.onabort = () => once.abort();
    const isWaiting = after !== null;
    const reply = await (isWaiting
      ? ask(`_/view?after=${after}`, { ms: WAIT_MS, stop: once })
      : ask("_/view", { stop: once }));
    if (stop.signal.aborted) return;
    after = reply?.status === 200 ? reply.content.revision : null;
    if (after !== null) show(reply.content);
    if (reply?.status === 401) {
      state.wasTurnedAway = Boolean(state.view);
      dropSecret();
    }
    if (reply) showClosing(reply.status === 409 ? reply.refusal : "");
    // A connection that breaks while it waits is tried again before anyone is told.
    state.isLost = after === null && reply?.status !== 401 && !state.whyClosed && !isWaiting;
    redraw();
    if (state.isLost || state.whyClosed) await sleep(RETRY_MS);
    if (stop.signal.aborted) return;
  }
  Object.assign(state, { view: null, whyClosed: "" });
  closeDialogs();
  redraw();
}

function showClosing(why) {
  state.whyClosed = why;
  if (!why) return;
  state.view = null;
  closeDialogs();
}

/** @param {TableJson} view */
function show(view) {
  if (view.game !== state.view?.game) {
    closeDialogs();
    useLook(view.look);
    if (view.kind !== "play") keepAsReferee();
  }
  state.view = view;
}

export function showRefusal(text) {
  clearTimeout(state.refusal.timer);
  state.refusal = { text, timer: text ? setTimeout(showRefusal, REFUSAL_MS, "") : undefined };
  redraw();
}

/** What `path` last gave. It is asked for again whenever the `facts` have changed. */
export function fetched(path, facts, options = {}) {
  const asked = JSON.stringify(facts);
  state.fetched[path] ??= { asked: "", content: null };
  const kept = state.fetched[path];
  if (kept.asked !== asked) {
    kept.asked = asked;
    ask(path, { ms: 30_000, ...options }).then(async (reply) => {
      if (kept.asked !== asked) return;
      if (reply?.status === 200) kept.content = reply.content;
      else {
        await sleep(RETRY_MS);
        kept.asked = "";
      }
      redraw();
    });
  }
  return kept.content;
}

/** @returns {CardsJson} */
export function deckCards() {
  const { game, language } = state.view;
  return fetched("_/cards", [game, language], { secret: secrets.key }) ?? { tiles: [], themes: [] };
}
