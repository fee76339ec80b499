// Before the game: who sits where.
import { askText } from "../shared/dialogs.js";
import { button, element, fill, icon, iconButton } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { actAsHost, connection } from "./connection.js";
import { howToPlay } from "./how_to_play.js";
import { invitation, invitationPanel } from "./invitation.js";
import { takeSeat } from "./join.js";
import { disc, seatState } from "./players.js";

const MOST_SEATS = 8;
const longestName = Number(document.documentElement.dataset.longestName);
const lobby = element("div", { className: "lobby" });

export function lobbyScene(view) {
  const { host, seats, you } = view;
  fill(lobby, [seats, you, host, host && invitation()], () => [
    host && invitationPanel(),
    element(
      "section",
      { className: "panel" },
      element("h2", {}, say("lobby.players")),
      seats.length === 0 && element("p", { className: "faint" }, say("lobby.nobody")),
      element(
        "ol",
        {},
        seats.map((seat, index) => seatRow(view, seat, index)),
      ),
      host &&
        element(
          "div",
          { className: "row" },
          !you && button(say("lobby.play-here"), playHere),
          button([icon("bot"), say("lobby.add-bot")], () => actAsHost("add_bot", { seats: seats.length }), {
            disabled: !host.may.includes("add_bot"),
            "data-key": "bot",
          }),
        ),
    ),
    !host && element("section", { className: "panel" }, element("h2", {}, say("how.title")), howToPlay(view)),
  ]);
  if (!host) return { main: lobby, prompt: say("lobby.wait", { name: you.name }) };
  const canStart = host.may.includes("start") && !host.cannotStart;
  return {
    main: lobby,
    prompt: host.cannotStart ?? say(canStart ? "lobby.ready" : "lobby.need-two"),
    buttons: [{ label: say("lobby.start"), isMain: true, isDisabled: !canStart, act: () => actAsHost("start") }],
  };
}

function seatRow(view, seat, index) {
  const moveUp = () => {
    const players = view.seats.map(({ name }) => name);
    players.splice(index - 1, 0, ...players.splice(index, 1));
    actAsHost("order", { players });
  };
  const { name } = seat;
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
    view.host && index > 0 && iconButton("up", say("lobby.move-up", { name }), moveUp),
    view.host && iconButton("close", say("lobby.remove", { name }), () => actAsHost("remove", { player: name })),
  );
}

async function playHere() {
  const name = await askText(say("join.name"), say("join.go"), longestName);
  if (name) connection.onrefusal(await takeSeat(invitation().code, name));
}

const names = element("form", { className: "panel" });
const inputs = Array.from({ length: MOST_SEATS }, (_, index) =>
  element("input", { maxLength: longestName, dir: "auto", autocomplete: "off", "data-key": `name-${index}` }),
);

/** A refereed table is asked for its names. One more field appears as each is filled. */
export function namesScene() {
  const players = inputs.map((input) => input.value.trim()).filter(Boolean);
  const count = Math.max(4, inputs.findLastIndex((input) => input.value) + 2);
  const start = () => actAsHost("start", { players });
  fill(names, [], () => [
    element("h2", {}, say("lobby.who-plays")),
    inputs.map((input, index) => {
      input.ariaLabel = input.placeholder = say("lobby.name", { number: index + 1 });
      return element("div", { className: "seat" }, disc(index), input);
    }),
  ]);
  for (const [index, input] of inputs.entries()) input.parentElement.hidden = index >= count;
  names.oninput = connection.onchange;
  names.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    const next = inputs[inputs.indexOf(event.target) + 1];
    if (event.target.value && next) next.focus();
    else if (players.length > 1) start();
  };
  return {
    main: names,
    prompt: say("lobby.type-names"),
    buttons: [{ label: say("lobby.start"), isMain: true, isDisabled: players.length < 2, act: start }],
  };
}
