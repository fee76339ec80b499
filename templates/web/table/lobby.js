// Before the game: who sits where.
import { askText } from "../shared/dialog.js";
import { Disc, html, Icon, IconButton } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { actAsHost, pending } from "./actions.js";
import { takeBack } from "./hand.js";
import { HowToPlay } from "./how_to_play.js";
import { Invitation, invitations } from "./invitation.js";
import { takeSeat } from "./join.js";
import { SeatRow } from "./players.js";
import { rename } from "./score_sheet.js";
import { hostMay, LONGEST_NAME, note, noted, state } from "./state.js";

const MOST_SEATS = 8;

const starting = (label, facts, more) => ({
  label: say(label),
  isBusy: pending("start").length > 0,
  act: () => actAsHost("start", facts),
  ...more,
});

/** @returns {import("./frame.js").Scene} */
export function lobbyScene() {
  const { host, seats, you, may } = state.view;
  // Where no phone can join and bots are waiting, the person in front of the screen means to play.
  const isAlone =
    host &&
    !you &&
    seats.length > 0 &&
    seats.every((seat) => seat.isBot || seat.isOpen) &&
    invitations()[0]?.addresses.length === 0;
  const main = html`<div class="lobby">
    ${host && !(seats.some((seat) => seat.isBot) && invitations()[0]?.addresses.length === 0) && html`<${Invitation} />`}
    <section class="panel seats">
      <h2>${say("lobby.players")}</h2>
      ${
        host &&
        html`<div class="row">
        <button disabled=${Boolean(you)} style=${isAlone ? "visibility:hidden" : ""} onClick=${playHere}>${say("lobby.play-here")}</button>
        <button disabled=${!hostMay("add_bot")} onClick=${() => actAsHost("add_bot")}><${Icon} name="bot" />${say("lobby.add-bot")}</button>
      </div>`
      }
      ${seats.length === 0 && html`<p class="faint">${say("lobby.nobody")}</p>`}
      <ol>${seats.map((seat, index) => html`<${SeatRow} key=${seat.name} seat=${seat} index=${index}>${host && seatTools(seat, index)}<//>`)}</ol>
    </section>
    ${!host && html`<section class="panel"><h2>${say("how.title")}</h2><${HowToPlay} /></section>`}
  </div>`;
  if (may.includes("take_back")) return { main, prompt: say("hand.bot-plays"), buttons: [takeBack()] };
  if (!host) return { main, prompt: say("lobby.wait", { name: you.name }) };
  const canStart = hostMay("start") && !host.cannotStart;
  if (
    host.cannotStart ||
    !seats.length ||
    seats.some((seat) => !seat.isBot && !seat.isOpen) ||
    !(isAlone || canStart)
  ) {
    const prompt = host.cannotStart ?? say(canStart ? "lobby.ready" : "lobby.need-two");
    return { main, prompt, buttons: [starting("lobby.start", {}, { isMain: true, isDisabled: !canStart })] };
  }
  const sitDown = { label: say("lobby.play-here"), isMain: isAlone, act: playHere };
  return {
    main,
    prompt: say("lobby.only-bots"),
    buttons: [starting("lobby.watch", {}, { isDisabled: !canStart }), isAlone && sitDown],
  };
}

/** @param {SeatJson} seat */
function seatTools({ name }, index) {
  const moveUp = () => {
    const players = [...state.view.players];
    players.splice(index - 1, 0, ...players.splice(index, 1));
    actAsHost("order", { players });
  };
  return html`<${IconButton} name="pencil" label=${say("sheet.rename", { name })} onClick=${() => rename(name)} />
    <${IconButton} name="up" label=${say("lobby.move-up", { name })} disabled=${index === 0} onClick=${moveUp} />
    <${IconButton} name="close" label=${say("lobby.remove", { name })} onClick=${() => actAsHost("remove", { player: name })} />`;
}

function playHere() {
  const { code, lastNames } = state.view.host;
  const text = lastNames.find((name) => !state.view.players.includes(name)) ?? "";
  askText({
    title: say("join.name"),
    yes: say("join.go"),
    text,
    longest: LONGEST_NAME,
    use: (name) => takeSeat(code, name),
  });
}

/** A refereed table is asked for its names. One more field appears as each is filled. @returns {import("./frame.js").Scene} */
export function namesScene() {
  const typed = noted("names") ?? state.view.host.lastNames;
  const players = typed.map((name) => name.trim()).filter(Boolean);
  const count = Math.min(MOST_SEATS, Math.max(4, typed.findLastIndex(Boolean) + 2));
  const fields = Array.from({ length: count }, (_, index) => typed[index] ?? "");
  const start = starting("lobby.start", { players }, { isMain: true, isDisabled: players.length < 2 });
  const onKeyDown = (event) => {
    if (event.key !== "Enter") return;
    const next = event.target.parentElement.nextElementSibling?.querySelector("input");
    if (event.target.value && next) next.focus();
    else if (!start.isDisabled) start.act();
  };
  const field = (name, index) => {
    const label = say("lobby.name", { number: index + 1 });
    const onInput = (event) =>
      note(
        "names",
        fields.map((each, place) => (place === index ? event.target.value : each)),
      );
    return html`<div class="seat"><${Disc} seat=${index} />
      <input maxlength=${LONGEST_NAME} dir="auto" autocomplete="off" aria-label=${label} placeholder=${label} value=${name} onInput=${onInput} onKeyDown=${onKeyDown} />
    </div>`;
  };
  return {
    main: html`<div class="panel names"><h2>${say("lobby.who-plays")}</h2>${fields.map(field)}</div>`,
    prompt: say("lobby.type-names"),
    buttons: [start],
  };
}
