// The menu: the language and the rules in brief; and for the host, all that keeps a game from stalling.
import { confirmed, openDialog } from "../shared/dialogs.js";
import { button, element, fill } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { actAsHost, connection } from "./connection.js";
import { howToPlay } from "./how_to_play.js";
import { invitation, invitationPanel } from "./invitation.js";
import { takeSeat } from "./join.js";
import { languageChooser } from "./language.js";
import { remarks } from "./last_round.js";
import { disc, seatState } from "./players.js";
import { chooseWay } from "./referee.js";
import { searchTheme } from "./theme_search.js";

let menu = null;

export function openMenu() {
  menu = openDialog(say("menu"), "menu");
  menu.body.classList.add("stack");
  menu.closed.then(() => {
    menu = null;
  });
  refreshMenu();
}

export function refreshMenu() {
  const { view } = connection;
  if (!menu) return;
  if (!view) return menu.close();
  const { host, seats, phase } = view;
  const isRunning = phase !== "lobby" && phase !== "over";
  menu.dialog.querySelector("h2").textContent = say("menu");
  fill(menu.body, [host?.may, seats, phase, view.rated, host && invitation()], () => [
    languageChooser(),
    host && isRunning && element("div", { className: "row" }, gameButtons(view)),
    host && view.kind !== "play" && isRunning && phase !== "lay" && remarks(view),
    host && isRunning && element("h3", {}, say("lobby.players")),
    host && isRunning && element("ol", {}, seatRows(view)),
    host && (phase !== "lobby" || view.kind !== "play") && invitationPanel(),
    element("h3", {}, say("how.title")),
    howToPlay(view),
    element("p", { className: "faint" }, say("credit")),
  ]);
}

function closing(action) {
  return () => {
    menu.close();
    action();
  };
}

function gameButtons(view) {
  const { may } = view.host;
  const end = async () =>
    (await confirmed(say("host.end"), say("host.end-question"), say("host.end"))) && actAsHost("end");
  return [
    may.includes("theme") && button(say("referee.choose-theme"), closing(searchTheme)),
    may.includes("move") &&
      view.phase !== "lay" &&
      button(
        say("referee.count"),
        closing(() => chooseWay(view, "count")),
      ),
    may.includes("reveal") &&
      button(
        say("reveal-now"),
        closing(() => actAsHost("reveal")),
      ),
    button(say("host.end"), closing(end)),
  ];
}

function seatRows(view) {
  const { may } = view.host;
  return view.seats.map((seat, index) => {
    const { name } = seat;
    const action = (key, act) =>
      button(say(`host.${key}`), act, { "aria-label": `${say(`host.${key}`)}: ${name}`, "data-key": `${key}/${name}` });
    const remove = async () =>
      (await confirmed(name, say("host.remove-question", { name }), say("host.remove"))) &&
      actAsHost("remove", { player: name });
    const playHere = async () => connection.onrefusal(await takeSeat(invitation().code, name));
    return element(
      "li",
      { className: "seat" },
      disc(index),
      element(
        "span",
        { className: "who" },
        element("b", { dir: "auto" }, name),
        element("small", {}, seatState(view, seat)),
      ),
      !seat.hasLeft && [
        seat.isOpen && !view.you && action("play-here", closing(playHere)),
        !seat.isOpen &&
          may.includes("hand_over") &&
          action("new-phone", () => actAsHost("hand_over", { player: name })),
        !seat.isBot &&
          may.includes("give_to_bot") &&
          action("to-bot", () => actAsHost("give_to_bot", { player: name })),
        may.includes("remove") && action("remove", remove),
      ],
    );
  });
}
