// The menu: the language and the rules in brief; and for the host, all that keeps a game from stalling.
import { confirmed, Dialog, openDialog } from "../shared/dialog.js";
import { html } from "../shared/drawing.js";
import { LANGUAGES, LanguageChooser } from "../shared/languages.js";
import { inBrowser } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { actAsHost } from "./actions.js";
import { Alert } from "./alert.js";
import { chooseLanguage, showRefusal } from "./connection.js";
import { HowToPlay } from "./how_to_play.js";
import { Invitation } from "./invitation.js";
import { takeSeat } from "./join.js";
import { SeatRow } from "./players.js";
import { chooseWay } from "./referee.js";
import { NotesButton, Stars } from "./remarks.js";
import { rename } from "./score_sheet.js";
import { hostMay, state } from "./state.js";
import { ThemeSearch } from "./theme_search.js";

export function Menu({ close }) {
  const { host, seats, phase, kind, language, areCardsFixed, hasCardsInOwnLanguage } = state.view;
  const isRunning = host && phase !== "lobby" && phase !== "over";
  const codes = areCardsFixed ? LANGUAGES : [...new Set([...LANGUAGES, language])];
  const chosen = codes.find((code) => code === inBrowser.get("language"));
  return html`<${Dialog} title=${say("menu")} close=${close} className="menu"><div class="stack">
    <${LanguageChooser} choose=${chooseLanguage} codes=${codes} value=${chosen} />
    ${hasCardsInOwnLanguage && html`<button onClick=${() => chooseLanguage(document.documentElement.lang)}>${say("cards-too")}</button>`}
    ${
      isRunning &&
      html`<${GameButtons} close=${close} />
      ${kind !== "play" && phase !== "lay" && html`<${Stars} votes=${state.view.votes} />`}
      <h3>${say("lobby.players")}</h3>
      <ol>${seats.map((seat, index) => html`<${SeatRow} seat=${seat} index=${index}>${!seat.hasLeft && seatButtons(seat, close)}<//>`)}</ol>`
    }
    ${host && (phase !== "lobby" || kind !== "play") && html`<${Invitation} />`}
    <h3>${say("how.title")}</h3>
    <${HowToPlay} />
    <p class="faint">${say("credit")}</p>
    <${Alert} />
  </div><//>`;
}

/** @returns {(label: string, action: Function) => unknown} */
const closingButton = (close) => (label, action) => {
  const onClick = () => {
    close();
    action();
  };
  return html`<button key=${label} onClick=${onClick}>${say(label)}</button>`;
};

function GameButtons({ close }) {
  const button = closingButton(close);
  const end = async () =>
    (await confirmed(say("host.end"), say("host.end-question"), say("host.end"))) && actAsHost("end");
  const chooseTheme = async () => {
    const text = await openDialog(ThemeSearch, { typed: "" });
    if (text) actAsHost("theme", { text });
  };
  return html`<div class="row">
    ${hostMay("theme") && button("referee.choose-theme", chooseTheme)}
    ${hostMay("move") && state.view.phase !== "lay" && button("referee.count", () => chooseWay("count"))}
    ${hostMay("reveal") && button("reveal-now", () => actAsHost("reveal"))}
    ${hostMay("note") && html`<${NotesButton} round=${roundOnShow()} />`}
    ${button("host.end", end)}
  </div>`;
}

/** While the players pick, the screen still shows the round before. */
function roundOnShow() {
  const { kind, round, votes } = state.view;
  return (kind === "play" && votes.round) || round;
}

/** @param {SeatJson} seat */
function seatButtons({ name, isOpen, isBot, isAway }, close) {
  const { you, host } = state.view;
  const button = (key, onClick, isOn = true) =>
    html`<button key=${key} aria-label="${say(`host.${key}`)}: ${name}" disabled=${!isOn} onClick=${onClick}>${say(`host.${key}`)}</button>`;
  const asking = (key, action) => async () =>
    (await confirmed(name, say(`host.${key}-question`, { name }), say(`host.${key}`))) && action();
  const handOver = async () => {
    await actAsHost("hand_over", { player: name });
    document.querySelector(".menu .invitation")?.scrollIntoView({ block: "nearest" });
  };
  const playHere = async () => {
    close();
    showRefusal(await takeSeat(host.code, name));
  };
  return html`<div class="row">
    ${button("rename", () => rename(name))}
    ${
      hostMay("hand_over") && [
        isOpen && !you
          ? button("play-here", asking("play-here", playHere))
          : button("new-phone", isBot || isAway ? handOver : asking("new-phone", handOver), !isOpen),
        button("to-bot", () => actAsHost("give_to_bot", { player: name }), !isBot),
      ]
    }
    ${button(
      "remove",
      asking("remove", () => actAsHost("remove", { player: name })),
      hostMay("remove"),
    )}
  </div>`;
}
