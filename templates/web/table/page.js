// Chooses the scene that fits the view, and shows it in the frame.
import { Dialogs } from "../shared/dialog.js";
import { html, startPage } from "../shared/drawing.js";
import { sendQueue } from "./actions.js";
import { secrets } from "./address.js";
import { follow, loadWords } from "./connection.js";
import { endingScene } from "./ending.js";
import { Footer, Header, Main } from "./frame.js";
import { earlierGameScene, handScene } from "./hand.js";
import { closedScene, joinScene } from "./join.js";
import { lobbyScene, namesScene } from "./lobby.js";
import { Scores } from "./players.js";
import { refereeScene } from "./referee.js";
import { screenScene, withOfferOfBot } from "./screen.js";
import { state } from "./state.js";

/** @returns {import("./frame.js").Scene} */
function sceneNow() {
  const { view } = state;
  if (state.whyClosed) return closedScene();
  if (!view) return (secrets.token ?? secrets.key) ? { main: null } : joinScene();
  if (view.kind !== "play") return ({ lobby: namesScene, over: endingScene }[view.phase] ?? refereeScene)();
  const earlier = earlierGameScene();
  if (earlier) return earlier;
  if (view.phase === "lobby") return lobbyScene();
  return withOfferOfBot(view.you ? handScene() : screenScene());
}

function Page() {
  const scene = sceneNow();
  return html`<div class="frame">
    <${Header} scene=${scene} />
    ${!scene.hidesScores && html`<${Scores} />`}
    <${Main} moment="${state.view?.round}/${state.view?.phase}">${scene.main}<//>
    <${Footer} scene=${scene} />
    <${Dialogs} />
  </div>`;
}

/** Safari grants it only after a tap. Only a secure context has it, so on a home network a phone may still sleep. */
async function stayAwake() {
  if (document.hidden || state.wakeLock?.released === false) return;
  state.wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
}

addEventListener("click", stayAwake);
addEventListener("online", follow);
document.addEventListener("visibilitychange", () => {
  stayAwake();
  if (!document.hidden) follow();
});
loadWords().then(() => {
  startPage(Page);
  stayAwake();
  follow();
  sendQueue();
});
