// The form by which a phone gets a seat.
import { button, element, fill } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { connection, request, useToken } from "./connection.js";
import { languageChooser } from "./language.js";

const CODE_LENGTH = 5;
const LOOK_AGAIN_MS = 2500;
const main = element("div", { className: "panel" });
const mistake = element("p", { className: "mistake", role: "alert" });
const code = element("input", { className: "code", autocomplete: "off", autocapitalize: "characters", required: true });
const name = element("input", { autocomplete: "nickname", dir: "auto", required: true, "data-key": "name" });
let door = null; // what the table offers to someone with the right code
let timer;

name.maxLength = document.documentElement.dataset.longestName;
code.value = connection.code;
code.dataset.key = "code";
code.spellcheck = false;
code.oninput = () => code.value.trim().length === CODE_LENGTH && knock();

export function joinScene() {
  if (code.value && timer === undefined) knock();
  const onsubmit = (event) => {
    event.preventDefault();
    joinAs(name.value);
  };
  const asksCode = !door || !connection.code;
  fill(main, [door, connection.wasTurnedAway], () => [
    element("h2", {}, say("join.title")),
    connection.wasTurnedAway && element("p", {}, say("join.turned-away")),
    door?.open.map((seat) => button(say("join.as", { name: seat }), () => joinAs(seat), { className: "main" })),
    door?.closed && !door.open.length && element("p", {}, door.closed),
    !door?.closed &&
      element(
        "form",
        { onsubmit },
        asksCode && element("label", {}, say("join.code"), code),
        element("label", {}, say("join.name"), name),
        element("button", { className: door?.open.length ? "" : "main" }, say("join.go")),
      ),
    mistake,
    languageChooser(),
  ]);
  return { main };
}

/** Asks again now and then, since the host may open a seat. */
async function knock() {
  clearTimeout(timer);
  timer = null;
  const reply = await request("_/door", { body: { code: code.value } });
  if (reply?.refusal || !door) mistake.textContent = reply?.refusal ?? "";
  if (reply) door = reply.refusal ? null : reply.content;
  if (reply?.status !== 401) timer = setTimeout(knock, LOOK_AGAIN_MS);
  if (connection.view || connection.token) {
    clearTimeout(timer);
    timer = undefined;
  } else connection.onchange();
}

let isJoining = false;

/** Resolves to the reason, if the seat is refused. */
export async function takeSeat(tableCode, seat) {
  if (isJoining) return "";
  isJoining = true;
  const reply = await request("api/join", { body: { code: tableCode, name: seat } });
  isJoining = false;
  if (reply?.status === 200) useToken(reply.content.token);
  return reply ? (reply.refusal ?? "") : say("no-answer");
}

async function joinAs(seat) {
  mistake.textContent = await takeSeat(code.value, seat);
}
