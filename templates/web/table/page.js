// Chooses the scene that fits the view, and shows it in the frame.
import { byId, button, fill, iconButton, setText } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { actAsHost, connection, follow } from "./connection.js";
import { endingScene } from "./ending.js";
import { handScene } from "./hand.js";
import { joinScene } from "./join.js";
import { loadWords } from "./language.js";
import { lobbyScene, namesScene } from "./lobby.js";
import { openMenu, refreshMenu } from "./menu.js";
import { showScores } from "./players.js";
import { refereeScene } from "./referee.js";
import { revealProgress } from "./reveal.js";
import { screenScene } from "./screen.js";

const REFUSAL_MS = 6000;
const footer = document.querySelector("footer");
let refusal = "";
let refusalTimer;
let wasYourTurn = false;
let undone = null; // said until the next change
let clockOf;
let drawnMoment;

/**
 * A scene has `main`, an element, and may have: `theme` or `title`, `kicker`, `said`, `prompt`, `isYourTurn`, `isChoosing`,
 * `buttons` and `tools`, and `fit`, which is called once `main` is on the page.
 */
function sceneFor(view) {
  if (!view) return joinScene();
  if (view.phase === "lobby") return view.kind === "play" ? lobbyScene(view) : namesScene();
  if (view.kind !== "play") return view.phase === "over" ? endingScene(view) : refereeScene(view);
  return view.you ? handScene(view) : screenScene(view);
}

function draw() {
  const { view } = connection;
  const alert = connection.isLost ? say("lost") : view?.trouble || refusal;
  setText(byId("alert"), alert);
  byId("alert").hidden = !alert;
  if (!view && (connection.token || connection.key)) return;
  const progress = view && revealProgress(view);
  const scene = sceneFor(view);
  showHeader(view, scene);
  showScores(view, progress);
  showFooter(view, scene);
  const main = byId("main");
  const moment = `${view?.round}/${view?.phase}`;
  if (main.firstChild !== scene.main || moment !== drawnMoment) main.scrollTop = 0;
  if (main.firstChild !== scene.main) main.replaceChildren(scene.main);
  drawnMoment = moment;
  scene.fit?.();
  refreshMenu();
}

function showHeader(view, scene) {
  const isPlaying = view && view.phase !== "lobby";
  const title = scene.theme?.text ?? scene.title ?? "Conexión Berlin";
  const round = isPlaying ? say("round", { round: view.round, target: view.rules.target_score }) : "";
  setText(byId("kicker"), scene.kicker ?? round);
  setText(byId("title"), title);
  setText(byId("subtitle"), scene.theme?.second ?? "");
  byId("title").style.setProperty("--shrink", Math.max(0.5, Math.min(1, Math.sqrt(60 / title.length))));
  const tools = [...(scene.tools ?? [])];
  if (view?.host?.may.includes("undo")) {
    tools.push({ icon: "undo", label: say("undo", { change: view.host.undo }), act: () => undo(view) });
  }
  if (view) tools.push({ icon: "menu", label: say("menu"), act: openMenu });
  showActions(byId("tools"), tools, (each, act) => iconButton(each.icon, each.label, act, { "data-key": each.icon }));
}

async function undo({ host }) {
  if (!(await actAsHost("undo"))) return;
  undone = { text: say("undone", { change: host.undo }), revision: connection.view.revision };
  draw();
}

function showFooter(view, scene) {
  // Or the tiles would shift under the finger between two taps.
  footer.style.minHeight = scene.isChoosing ? `${footer.offsetHeight}px` : "";
  footer.hidden = !scene.prompt && !scene.said && !scene.buttons;
  footer.classList.toggle("your-turn", Boolean(scene.isYourTurn));
  footer.classList.toggle("watching", view?.kind === "play" && !view.you);
  const isJustUndone = undone && undone.revision === view?.revision;
  setText(byId("said"), isJustUndone ? undone.text : (scene.said ?? ""));
  setText(byId("prompt"), scene.prompt ?? "");
  showActions(byId("buttons"), scene.buttons ?? [], (each, act) =>
    button(each.label, act, { className: each.isMain ? "main" : "", disabled: each.isDisabled }),
  );
  if (scene.isYourTurn && !wasYourTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  wasYourTurn = Boolean(scene.isYourTurn);
  showClock(view);
}

/** A button that looks the same stays, so that a tap is not lost, but does what the latest scene says. */
function showActions(parent, actions, build) {
  parent.actions = actions.filter(Boolean);
  fill(parent, parent.actions, () =>
    parent.actions.map((each, index) => build(each, (event) => parent.actions[index].act(event.currentTarget))),
  );
}

function showClock(view) {
  if (clockOf === view) return;
  clockOf = view;
  for (const animation of byId("clock").getAnimations()) animation.cancel();
  if (!view?.pause_left) return;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  byId("clock").animate([{ transform: `scaleX(${view.pause_left / view.pause})` }, { transform: "scaleX(0)" }], {
    duration: view.pause_left * 1000,
    easing: isCalm ? `steps(${Math.ceil(view.pause_left)})` : "linear",
  });
}

/** Only a secure context has it, so on a home network a phone may still fall asleep. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

await loadWords();
connection.onchange = draw;
connection.onrefusal = (text) => {
  refusal = text;
  clearTimeout(refusalTimer);
  if (text) refusalTimer = setTimeout(() => connection.onrefusal(""), REFUSAL_MS);
  draw();
};
addEventListener("resize", draw);
document.fonts.addEventListener("loadingdone", draw);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
follow();
