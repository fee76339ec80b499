// What stands above and below the cards: the deck's name, the tools, and the problems of its files.
import { openDialog } from "../shared/dialog.js";
import { Component, classes, download, html, Icon, IconButton, submitting } from "../shared/drawing.js";
import { LanguageChooser } from "../shared/languages.js";
import { Emblem } from "../shared/look.js";
import { PlayDialog } from "../shared/play.js";
import { languageName, say } from "../shared/words.js";
import { PhotosDialog } from "./files.js";
import { openFinder } from "./finder.js";
import { withCommonLanguages } from "./forms.js";
import { LookPanel } from "./look_panel.js";
import { openPasting } from "./pasting.js";
import { PrintPanel } from "./print_panel.js";
import { canDeal, deal } from "./round.js";
import { RulesPanel } from "./rules_panel.js";
import { SendPanel } from "./send_panel.js";
import { ask, change, setSwitch, whileBusy } from "./server.js";
import { canEdit, isEmpty, ORDERS, state } from "./state.js";

export const toggleInk = () => setSwitch("low-ink", state.scene.lowInk ? "0" : "1");
export const toggleBacks = () => Object.assign(state, { showsBacks: !state.showsBacks });

export class Header extends Component {
  componentDidMount() {
    const setHeight = () => document.body.style.setProperty("--header", `${this.base.offsetHeight}px`);
    new ResizeObserver(setHeight).observe(this.base);
  }

  render() {
    const { name, look, piles, editor } = state.scene;
    const { home } = document.documentElement.dataset;
    const isUnsaved = [...state.typing.values()].some((each) => each.trouble) || state.isStopped;
    const goHome = () => state.changes.last.then(() => location.assign(home));
    const link = ([section, { count }]) =>
      html`<a href="#${section}" onClick=${submitting(() => document.getElementById(section).scrollIntoView())}>${count}</a>`;
    return html`<header>
      <div class="masthead">
        ${home && html`<a class="button plain" href=${home} onClick=${submitting(goHome)} aria-label=${say("to-home")} title=${say("to-home")}><${Icon} name="home" /></a>`}
        <${Emblem} look=${look} />
        <div class="heading">
          <h1 dir="auto">${name || say("title")}</h1>
          <p hidden=${isEmpty()}>${Object.entries(piles).map(link)}${!isUnsaved && (!editor || canEdit()) && html`<span id="live">${say("live")}</span>`}</p>
        </div>
        ${editor ? html`<${EditorButtons} />` : html`<${PreviewButtons} />`}
      </div>
      ${!isEmpty() && html`<${Tools} />`}
      ${state.isStopped && html`<p id="stopped" role="alert">${say(home ? "home-stopped" : "stopped")}</p>`}
      <div aria-live="polite"><${Report} /></div>
    </header>`;
  }
}

function PreviewButtons() {
  return html`<div class="panels">
    <button id="deal" class="main" aria-keyshortcuts="D" disabled=${!canDeal()} onClick=${deal}>${say("deal")}</button>
    <button id="find" aria-keyshortcuts="F" onClick=${() => openFinder([])}>${say("find")}</button>
  </div>`;
}

function EditorButtons() {
  const { editor, isBroken } = state.scene;
  const isUnusable = isBroken || state.cards.size === 0;
  const button = (id, isDisabled, act, className = "") =>
    html`<button id=${id} class=${className} disabled=${isDisabled} onClick=${act}>${say(`panels.${id}`)}</button>`;
  const play = async () => {
    await state.changes.last;
    openDialog(PlayDialog, { base: "", secret: state.secret });
  };
  return html`<div class="steps">
      <${IconButton} id="undo" name="undo" label=${say("undo")} aria-keyshortcuts="Control+Z" disabled=${!editor.canUndo} onClick=${() => change("undo")} />
      <${IconButton} id="redo" name="redo" label=${say("redo")} aria-keyshortcuts="Control+Y" disabled=${!editor.canRedo} onClick=${() => change("redo")} />
    </div>
    <div class="panels" hidden=${isEmpty()}>
      ${button("look", !canEdit(), () => openDialog(LookPanel))}
      ${button("rules", !canEdit(), () => openDialog(RulesPanel))}
      ${button("send", isUnusable, () => openDialog(SendPanel))}
      ${button("play", isUnusable, play)}
      ${button("print", isUnusable, () => openDialog(PrintPanel), "main")}
    </div>`;
}

function Tools() {
  const { editor, language, languages } = state.scene;
  const adds = (name, act) =>
    html`<button id="add-${name}" class="adds" disabled=${!canEdit()} onClick=${act}><${Icon} name="plus" />${say(name)}</button>`;
  const search = (text) => {
    state.search = text;
    scrollTo(0, 0);
  };
  const onKey = (event) => {
    if (event.key !== "Escape") return;
    search("");
    event.target.blur();
  };
  return html`<div class="switches">
    ${editor && [adds("photos", () => openDialog(PhotosDialog)), adds("words", () => openPasting("tiles")), adds("themes", () => openPasting("themes"))]}
    <input id="search" type="search" aria-label=${say("search")} placeholder=${say("search")} aria-keyshortcuts="/" autocomplete="off"
      value=${state.search} onInput=${(event) => search(event.target.value)} onKeyDown=${onKey} />
    <label class="named"><span>${say("cards-in")}</span>
      <select id="language" aria-label=${say(editor ? "cards-language" : "cards-in")} aria-keyshortcuts="L"
        value=${state.switches.get("cards") ?? language} onChange=${(event) => setSwitch("cards", event.target.value)}>
        ${(canEdit() ? withCommonLanguages(languages) : languages).map((code) => html`<option key=${code} value=${code}>${languageName(code)}</option>`)}
      </select>
    </label>
    ${
      state.hints.scope &&
      html`<select id="order" aria-label=${say("order.title")} value=${state.order} onChange=${(event) => Object.assign(state, { order: event.target.value })}>
        ${Object.keys(ORDERS).map((name) => html`<option value=${name}>${say(`order.${name}`)}</option>`)}
      </select>`
    }
    ${editor ? html`<button id="deal" aria-keyshortcuts="D" disabled=${!canDeal()} onClick=${deal}>${say("deal")}</button>` : html`<${Views} />`}
  </div>`;
}

function Views() {
  return html`<button id="low-ink" aria-keyshortcuts="I" aria-pressed=${state.scene.lowInk} onClick=${toggleInk}>${say("low-ink")}</button>
    <button id="backs" aria-keyshortcuts="B" aria-pressed=${state.showsBacks} onClick=${toggleBacks}>${say("backs")}</button>`;
}

/** As the terminal shows them. Errors open the list. Warnings leave it shut, since their cards are outlined. */
function Report() {
  const { report, isCurrent } = state.scene;
  if (report.problems.length === 0) return null;
  /** @param {ProblemJson} problem */
  const block = ({ severity, place, title, message, excerpt, line, hint }) => html`<div class="problem ${severity}">
    <p class="where"><code>${place}</code><code>${title}</code></p>
    <p><b>${message}</b></p>
    ${excerpt && html`<pre><span>${line}</span>${excerpt[0]}<mark>${excerpt[1]}</mark>${excerpt[2]}</pre>`}
    ${hint && html`<p>${hint}</p>`}
  </div>`;
  return html`<details id="report" key=${report.broken} class=${classes({ broken: report.broken })} open=${report.broken}>
    <summary><b>${report.summary}</b> ${!isCurrent && say("last-good")}</summary>
    ${report.problems.map(block)}
    ${report.more && html`<p>${report.more}</p>`}
  </details>`;
}

/** A file is fetched, and not linked, so that a refusal can be shown on the page. */
export function Downloads() {
  const fetchFile = async (name) => {
    state.downloadRefusal = "";
    const { value, refusal } = await ask("file", { name });
    if (value) download(URL.createObjectURL(value), name);
    else state.downloadRefusal = `${say("not-made")} ${refusal}`;
  };
  const button = ({ name, title }) => html`<button disabled=${state.scene.isBroken} aria-busy=${state.busy === name}
    onClick=${() => whileBusy(name, () => fetchFile(name))}>${title} <small>${name.split(".")[1].toUpperCase()}</small></button>`;
  return html`<nav id="downloads" aria-label=${say("download")}><span>${say("download")}</span>${state.scene.files.map(button)}</nav>
    <p class="mistake" role="alert">${state.downloadRefusal}</p>`;
}

export function Footer() {
  const { editor } = state.scene;
  return html`<footer>
    <p class="views">
      <label class="named"><span>${say("page-in")}</span><${LanguageChooser} choose=${(code) => setSwitch("lang", code)}
        value=${state.switches.get("lang") ?? document.documentElement.lang} /></label>
      ${editor && !isEmpty() && html`<${Views} />`}
    </p>
    ${editor && !editor.copyOf && html`<p>${say(editor.isNew ? "will-save-in" : "saved-in", { folder: editor.folder })}</p>`}
    ${!isEmpty() && html`<p class="keys">${say("keys")}</p>`}
    <p>${say("credit")}</p>
  </footer>`;
}
