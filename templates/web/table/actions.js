// What the page asks the table to do. Each action waits in a queue, and is sent until the table has answered.
import { redraw, sleep } from "../shared/drawing.js";
import { inTab, randomId } from "../shared/storage.js";
import { ask, secrets } from "./address.js";
import { follow, RETRY_MS, showRefusal } from "./connection.js";
import { state } from "./state.js";

const VIEW_MS = 400;
// Each tap on one of these is meant. Any other is a double tap, as long as the same one is still waiting.
const REPEATED = ["rate", "add_bot"];

/** Resolves to the reason if it is refused, and else to "". */
function enqueue(secret, facts, { isQuiet = false } = {}) {
  const action = { game: state.view.game, round: state.view.round, ...facts };
  const same = state.queue.find((each) => JSON.stringify(each.action) === JSON.stringify(action));
  if (same && !REPEATED.includes(action.do)) return state.answers.get(same.id)?.promise ?? Promise.resolve("");
  const id = randomId();
  const answer = { isQuiet };
  answer.promise = new Promise((resolve) => Object.assign(answer, { resolve }));
  state.answers.set(id, answer);
  keep([...state.queue, { id, secret, action }]);
  sendQueue();
  return answer.promise;
}

export const act = (name, facts = {}) => enqueue(secrets.token, { do: name, ...facts });

/** With `isQuiet`, the caller shows a refusal. */
export const actAsHost = (name, facts = {}, options = {}) => enqueue(secrets.key, { do: name, ...facts }, options);

/** The waiting actions of that name which the view does not show yet. */
export function pending(name) {
  return state.queue.filter(({ action }) => action.do === name).map(({ action }) => action);
}

function keep(queue) {
  state.queue = queue;
  inTab.set("queue", JSON.stringify(queue));
  redraw();
}

export async function sendQueue() {
  if (state.isSending) return;
  state.isSending = true;
  while (state.queue.length) {
    const { id, secret, action } = state.queue[0];
    const reply = await ask("api/act", { secret, body: { id, ...action } });
    if (!reply) {
      state.isLost = true;
      redraw();
      await sleep(RETRY_MS);
      continue;
    }
    if (reply.refusal && action.do === "compare" && (await waitedForStones(secret))) continue;
    await viewOf(reply.content.revision);
    keep(state.queue.slice(1));
    if (reply.refusal && !state.answers.get(id)?.isQuiet) showRefusal(reply.refusal);
    state.answers.get(id)?.resolve(reply.refusal);
    state.answers.delete(id);
  }
  state.isSending = false;
}

/** A table that has restarted gives the time for stones afresh, and a comparison that was kept must wait for that. */
async function waitedForStones(secret) {
  const view = (await ask("_/view", { secret }))?.content;
  if (!view?.pause_left || view.active !== view.you?.name) return false;
  await sleep(Math.min(view.pause_left * 1000 + RETRY_MS, 2 * RETRY_MS));
  return true;
}

/** If the view does not follow soon, the connection that waits for it has died. */
async function viewOf(revision) {
  const isBehind = () => state.view?.revision < revision;
  for (let ms = 0; ms < VIEW_MS && isBehind(); ms += 5) await sleep(5);
  if (state.isLost || isBehind()) follow();
}
