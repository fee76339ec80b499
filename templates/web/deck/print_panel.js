// The print panel: the choices, how many sheets they take, what the table lacks, and the one file to print.
import { Dialog } from "../shared/dialog.js";
import { classes, download, html, redraw } from "../shared/drawing.js";
import { randomId } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { Chooser, finishing, titled } from "./forms.js";
import { lastRefusal } from "./messages.js";
import { PrintFields } from "./print_fields.js";
import { ask, change, fetched, inFormWords, whileBusy } from "./server.js";
import { state } from "./state.js";

const MOST_NAMED = 8;
const LONGEST_LIST = 240; // letters
const LETTER_REGIONS = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)$/; // as Unicode's CLDR has them

export function PrintPanel({ own, close }) {
  const opened = fetched(own, "print_form", { uses_letter: usesLetter() }, null);
  /** @type {PrintFormJson} */
  const form = opened.value;
  const planned = form ? fetched(own, "plan", { choices: form.choices }, [state.scene.revision, own.prints]) : opened;
  /** @type {PlanJson} */
  const plan = form && planned.value;
  own.isPlanned = !planned.isStale;
  if (plan && own.isPlanned) takePlayers(form.choices, plan);
  const refusal = planned.refusal ?? inFormWords(plan?.refusal ?? "");
  // The whole box's count returns as soon as a field is changed.
  const isReprinted = own.result?.value && !own.gist && own.reprinted?.gist === gistOf(form?.choices);
  return html`<${Dialog} title=${say("panels.print")} close=${finishing(close)} className="panel printing">
    ${plan?.reprint && html`<${Reprint} own=${own} choices=${form.choices} reprint=${plan.reprint} />`}
    ${form?.lastChanges && !own.result && html`<p class="files last-changes">${say("printing.last-changes")} ${fileLink(form.lastChanges)}</p>`}
    ${(plan || planned.refusal) && form ? html`<${PrintFields} form=${form} />` : !refusal && html`<p role="status">${say("printing.counting")}</p>`}
    <div class="outcome">
      ${plan?.loan && html`<${TopUp} form=${form} plan=${plan} />`}
      <${Result} own=${own} choices=${form?.choices} />
      <div class="summary" role="status">
        ${isReprinted && html`<p><b>${say("printing.reprinted", { sheets: own.reprinted.sheets })}</b></p>`}
        ${!isReprinted && plan?.sheets && html`<p><b>${plan.sheets}</b> <span class="faint">(${plan.parts})</span></p>`}
        <p class="mistake">${refusal || (!plan?.loan && plan?.shortage)}</p>
        <p>${plan?.notes.join(" ")}</p>
      </div>
      <button class=${classes({ main: !plan?.reprint && !plan?.loan })} disabled=${!plan || Boolean(refusal)} aria-busy=${own.running === "whole"}
        onClick=${() => print(own, "whole", form.choices)}>${say(isReprinted ? "printing.make-whole" : "printing.make")}</button>
    </div>
  <//>`;
}

/** The language alone cannot tell, since browsers all over the world are set to American English. */
function usesLetter() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return LETTER_REGIONS.test(navigator.language) && /^(America|US|Pacific\/Honolulu|Asia\/Manila)/.test(timeZone);
}

/** As the server has read the names. @param {PlanJson} [plan] */
function takePlayers(choices, plan) {
  if (plan) Object.assign(choices.players, { count: plan.players, names: plan.names });
}

const gistOf = (choices) => choices && JSON.stringify(choices);

/** One at a time. A file whose choices have been changed meanwhile is not handed out as if it had the new ones. */
async function print(own, name, choices) {
  if (own.running) {
    own.waiting = name === own.running && gistOf(choices) === own.gist ? null : [name, choices];
    return;
  }
  Object.assign(own, { running: name, gist: gistOf(choices), result: null });
  await state.changes.last;
  if (choices && !own.isPlanned) takePlayers(choices, (await ask("plan", { choices })).value);
  own.gist = gistOf(choices);
  const result = await ask("print", { choices });
  const { waiting } = own;
  Object.assign(own, { running: "", waiting: null, result, prints: (own.prints ?? 0) + 1 });
  const [file] = result.value?.files ?? [];
  if (waiting) print(own, waiting[0], waiting[1]);
  else if (file && own.gist === gistOf(choices)) {
    if (file.isPage) window.open(file.url, "_blank");
    else download(file.url, file.title);
  }
  redraw();
  queueMicrotask(() => document.querySelector("dialog .result")?.scrollIntoView({ block: "nearest" }));
}

/** @param {OfferedJson} file */
export const fileLink = ({ url, title, isPage }) =>
  html`<a class="button" href=${url} ...${isPage ? { target: "_blank" } : { download: title }}>${title}</a>`;

/** A list of cards ends with no full stop. */
const asSentence = (text) => (/[.!?…]$/.test(text) ? text : `${text}.`);

function Result({ own, choices }) {
  /** @type {PrintedJson} */
  const printed = own.result?.value;
  const isOutdated = own.gist && own.gist !== gistOf(choices);
  const said =
    printed?.files.length > 0 &&
    say(`printing.${isOutdated ? "outdated" : printed.files[0].isPage ? "pages" : "ready"}`);
  return html`<div class="result" role="status">
    ${own.running && say("printing.working")}
    ${own.result?.refusal && html`<p class="mistake">${own.result.refusal}</p>`}
    ${printed && html`<p><b>${said}</b> ${printed.advice.map(asSentence).join(" ")}</p><p class="files">${printed.files.map(fileLink)}</p>`}
  </div>`;
}

/** It goes by the choices of the last print, whatever the fields say now. @param {{own: any, choices: any, reprint: ReprintJson}} props */
function Reprint({ own, choices, reprint: { sheets, cards, takeOut } }) {
  const printChanges = () => {
    own.reprinted = { sheets, gist: gistOf(choices) };
    print(own, "changes", null);
  };
  const named = [
    ...cards.slice(0, MOST_NAMED),
    cards.length > MOST_NAMED && say("more", { count: cards.length - MOST_NAMED }),
  ];
  const folded = (text) =>
    html`<details><summary>${text.split(":")[0]}</summary>${text.slice(text.indexOf(":") + 1)}</details>`;
  return html`<div class="offer reprint">
    <div>
      <p><b>${say("printing.changes", { sheets })}</b></p>
      <p dir="auto">${named.filter(Boolean).join(" · ")}</p>
      ${takeOut.map((text) => (text.length > LONGEST_LIST ? folded(text) : html`<p>${text}</p>`))}
    </div>
    <button class="main" aria-busy=${own.running === "changes"} onClick=${printChanges}>${say("printing.changed")}</button>
  </div>`;
}

/** The smaller hand comes first, since it needs no tile of another deck. @param {{form: PrintFormJson, plan: PlanJson}} props */
function TopUp({ form, plan: { shortage, smallerHand, loan, themeLoan, reprint } }) {
  const button = (label, isSmaller, isMain) => {
    const topUp = () => change("top_up", { lender: form.lender, smaller_hand: isSmaller }, { group: randomId() });
    return html`<button key=${label} class=${classes({ main: isMain && !reprint })} aria-busy=${state.busy === label} onClick=${() => whileBusy(label, topUp)}>${label}</button>`;
  };
  const smaller = say(themeLoan ? "printing.smaller-hand-and" : "printing.smaller-hand", {
    size: smallerHand,
    cards: themeLoan,
  });
  return html`<div class="offer top-up">
    <p><b>${shortage}</b></p>
    ${smallerHand && button(smaller, true, true)}
    ${button(say("printing.borrow", { cards: loan }), false, !smallerHand)}
    <${Chooser} label=${say("printing.lender")} options=${titled(form.lenders)} value=${form.lender} set=${(lender) => Object.assign(form, { lender })} />
    <p class="mistake" role="alert">${lastRefusal()}</p>
  </div>`;
}
