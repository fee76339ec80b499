// Advice, and what playtests say. Both come after the scene, so that a change need not wait for them.
import { byId, fill } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { ask, editor } from "./server.js";

const PAUSE_MS = 400;
const ORDERS = {
  deck: null,
  worst: (figures) => (figures.played ? figures.worth : Infinity),
  best: (figures) => (figures.played ? -figures.worth : Infinity),
  untried: (figures) => figures.played,
};
let timer;
let askedFor;

const own = (cards, id) => (cards && Object.hasOwn(cards, id) ? cards[id] : null);

export const hints = {
  advice: {},
  figures: {},
  of(kind, id) {
    return { advice: own(this.advice[kind], id) ?? [], figures: own(this.figures[kind], id) };
  },
};

export function askForHints({ always = false } = {}) {
  const { scene } = editor.view;
  const moment = `${scene.revision}/${scene.spoken}/${scene.language}`;
  if (moment === askedFor && !always) return;
  askedFor = moment;
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const [advice, figures] = await Promise.all([ask("advice"), ask("figures")]);
    const before = JSON.stringify(hints);
    hints.advice = advice.value ?? {};
    hints.figures = figures.value ?? {};
    if (JSON.stringify(hints) !== before) editor.view.showDeck();
  }, PAUSE_MS);
}

export function showOrders() {
  const chooser = byId("order");
  const chosen = chooser.value;
  chooser.hidden = !hints.figures.scope;
  fill(chooser, [], () =>
    Object.keys(ORDERS).map((name) => new Option(say(`order.${name}`), name, false, name === chosen)),
  );
}

export function isInDeckOrder() {
  return !ORDERS[byId("order").value];
}

export function inChosenOrder(kind, entries) {
  if (isInDeckOrder()) return entries;
  const rank = (entry) => ORDERS[byId("order").value](hints.of(kind, entry.id).figures ?? { played: 0 });
  return entries.slice().sort((a, b) => rank(a) - rank(b) || 0);
}
