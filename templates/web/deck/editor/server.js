// The editor's requests. Changes go one at a time, in the order in which they were made.
import { withKey } from "../../shared/key.js";
import { say } from "../../shared/words.js";
import { dismiss, tell } from "./messages.js";

let queue = Promise.resolve();
let unanswered = 0;
let heardOf = 0;

/** The `DeckView`, once the editor has made it. */
export const editor = { view: null };

/** Resolves to `{ value }`, or to `{ refusal, code }`. */
export async function ask(route, body = {}, facts = {}) {
  const query = new URLSearchParams({ ...Object.fromEntries(editor.view.switches), ...facts });
  const content = body instanceof Blob ? body : JSON.stringify(body);
  try {
    const reply = await fetch(`/_/${route}?${query}`, {
      method: "POST",
      headers: withKey,
      body: content,
      keepalive: route === "change" && content.length < 10_000, // it outlives a tab that is being closed
    });
    const value = await reply.json();
    return reply.ok ? { value } : { refusal: worded(value.problems[0]), code: value.problems[0].code };
  } catch {
    return { refusal: say("not-saved"), code: "stopped" };
  }
}

/** The usual words of these name a line of the file. */
function worded({ code, message, hint }) {
  return code === "duplicate-label" || code === "duplicate-theme" ? say(code) : `${message} ${hint ?? ""}`.trim();
}

/** A refusal is shown, unless the caller `showsRefusal` itself. */
export function change(name, facts = {}, { showsRefusal = false } = {}) {
  const send = async () => {
    const asked = String(editor.view.switches);
    const outcome = await ask("change", { do: name, ...(typeof facts === "function" ? facts() : facts) });
    unanswered -= 1;
    if (outcome.value) {
      if (asked === String(editor.view.switches)) editor.view.show(outcome.value.scene, true);
      tell(outcome.value.notes);
    } else if (!showsRefusal) tell([outcome.refusal], { isRefusal: true });
    onRevision(heardOf);
    return outcome;
  };
  if (name !== "text") dismiss(); // a label may be typed while a list of photos is still being read
  unanswered += 1;
  const outcome = unanswered === 1 ? send() : queue.then(send);
  queue = outcome.catch(() => {});
  return outcome;
}

/** Resolves once every change has been answered. */
export const settled = () => queue;

/** A change's own answer brings the scene, so there is no need to ask for it twice. */
export function onRevision(revision) {
  heardOf = revision;
  if (!unanswered && !(revision <= editor.view.scene?.revision)) editor.view.load({ saved: true });
}
