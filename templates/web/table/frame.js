// What stands around every scene: the theme and the tools above, and what to do now below.
import { openDialog } from "../shared/dialog.js";
import { Component, classes, html, IconButton, redraw } from "../shared/drawing.js";
import { Emblem } from "../shared/look.js";
import { say } from "../shared/words.js";
import { actAsHost, pending } from "./actions.js";
import { Alert } from "./alert.js";
import { Menu } from "./menu.js";
import { ScoreSheet } from "./score_sheet.js";
import { hostMay, state } from "./state.js";

/**
 * @typedef {{label: string, act: () => unknown, icon?: string, isMain?: boolean, isDisabled?: boolean, isBusy?: boolean}} Action
 * @typedef {object} Scene
 * @property {unknown} main
 * @property {TextJson} [theme]
 * @property {string} [title] in place of a theme
 * @property {string} [kicker] the small line above either
 * @property {string} [said] what has just happened
 * @property {string} [prompt] what to do now
 * @property {unknown} [aside] what stands in the footer beside those
 * @property {boolean} [hidesScores]
 * @property {boolean} [isYourTurn]
 * @property {boolean} [isChoosing] the footer then keeps its height, or the tiles would shift between two taps
 * @property {Action[]} [buttons]
 * @property {Action[]} [tools]
 */

/** @param {{scene: Scene}} props */
export function Header({ scene }) {
  const { view, door } = state;
  const look = (view ?? door)?.look;
  const name = (view ?? door)?.name;
  const title = scene.theme?.text ?? scene.title ?? look?.title ?? "Conexión Berlin";
  const isPlaying = view && view.phase !== "lobby";
  const round = isPlaying ? say("round", { round: view.round, target: view.rules.target_score }) : "";
  const kicker = [name && say("table-name", { name }), scene.kicker ?? round, title !== look?.title && look?.title];
  document.title = [name && say("table-name", { name }), look?.title ?? "Conexión Berlin"].filter(Boolean).join(" · ");
  return html`<header>
    <${Emblem} look=${look} />
    <div id="heading">
      <p id="kicker" class=${classes({ lost: state.isLost })} role="status">${state.isLost ? say("lost") : kicker.filter(Boolean).join(" · ")}</p>
      <h1 id="title" dir="auto" style="--shrink:${Math.max(0.5, Math.min(1, Math.sqrt(60 / title.length)))}">${title}</h1>
      <p id="subtitle" dir="auto">${scene.theme?.second}</p>
      ${!state.dialogs.has(Menu) && html`<${Alert} />`}
    </div>
    <div id="tools">
      ${[...(scene.tools ?? []), ...usualTools()].map(
        (
          tool,
        ) => html`<${IconButton} key=${tool.icon.replace("-off", "")} name=${tool.icon} label=${tool.label} disabled=${tool.isDisabled}
          aria-busy=${tool.isBusy} onClick=${tool.act} />`,
      )}
    </div>
  </header>`;
}

/** Undo and Redo are always there, so that the others do not move. @returns {Action[]} */
function usualTools() {
  const { view } = state;
  if (!view) return [];
  const menu = { icon: "menu", label: say("menu"), act: () => openDialog(Menu) };
  if (view.phase === "lobby") return [menu];
  const sheet = { icon: "sheet", label: say("sheet.title"), act: () => openDialog(ScoreSheet) };
  return [...(view.kind === "play" ? [] : [stepTool("undo"), stepTool("redo")]), sheet, menu];
}

/** @param {"undo" | "redo"} way */
function stepTool(way) {
  const change = state.view.host[way];
  const act = async () => {
    if (await actAsHost(way)) return;
    state.said = { text: say(`${way}.done`, { change }), revision: state.view.revision };
    redraw();
  };
  const label = change ? say(`${way}.this`, { change }) : say(`${way}.nothing`);
  return { icon: way, label, act, isDisabled: !hostMay(way), isBusy: pending(way).length > 0 };
}

/** It scrolls back to its top when the game moves on. */
export class Main extends Component {
  componentDidUpdate({ moment }) {
    if (moment !== this.props.moment) this.base.scrollTop = 0;
  }

  render({ children }) {
    return html`<main tabindex="0">${children}</main>`;
  }
}

export class Footer extends Component {
  componentDidUpdate(before) {
    const isNewTurn = this.props.scene.isYourTurn && !before.scene.isYourTurn;
    if (isNewTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }

  /** @param {{scene: Scene}} props */
  render({ scene }) {
    const { view } = state;
    const kinds = classes({ "your-turn": scene.isYourTurn, watching: view?.kind === "play" && !view.you });
    const count = state.isLost ? state.queue.length : 0;
    const isJustSaid = state.said.revision === view?.revision;
    const said = count ? say("queued", { count }) : isJustSaid ? state.said.text : scene.said;
    const button = (
      each,
    ) => html`<button key=${each.label} data-once class=${classes({ main: each.isMain })} disabled=${each.isDisabled}
      aria-busy=${each.isBusy} onClick=${each.act}>${each.label}</button>`;
    return html`<footer class=${kinds} hidden=${!scene.prompt && !said && !scene.buttons}
        style=${scene.isChoosing ? `min-height:${this.base?.offsetHeight}px` : ""}>
      ${view?.pause_left && html`<${Clock} key=${view.revision} />`}
      <div id="words" role="status"><p id="said">${said}</p><p id="prompt">${scene.prompt}</p></div>
      ${scene.aside}
      <div id="buttons">${scene.buttons?.filter(Boolean).map(button)}</div>
    </footer>`;
  }
}

/** The time that is left for stones. */
class Clock extends Component {
  componentDidMount() {
    const { pause, pause_left: left } = state.view;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const steps = [{ transform: `scaleX(${left / pause})` }, { transform: "scaleX(0)" }];
    this.base.animate(steps, { duration: left * 1000, easing: isCalm ? `steps(${Math.ceil(left)})` : "linear" });
  }

  render() {
    return html`<div id="clock" aria-hidden="true" />`;
  }
}
