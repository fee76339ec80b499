// How phones get in: a QR code, the address, and the code to type.
import { element } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { connection, request } from "./connection.js";

let known = null;
let askedAt = -Infinity;

/** null until it has come. It is asked for again now and then, since the network may change. */
export function invitation() {
  if (performance.now() - askedAt > 10_000) {
    askedAt = performance.now();
    request("_/invitation", { secret: connection.key }).then((reply) => {
      if (reply?.status === 200) known = reply.content;
      connection.onchange();
    });
  }
  return known;
}

export function invitationPanel() {
  if (!known) return null;
  const { code, addresses, hasNoNetwork } = known;
  const [first, ...others] = addresses;
  const panel = (...children) => element("section", { className: "panel invitation" }, children.flat());
  if (!first) {
    const atTerminal = connection.view.phase === "lobby" ? "from-terminal" : "by-resuming";
    const way = "fromEditor" in document.documentElement.dataset ? "from-editor" : atTerminal;
    const text = say(hasNoNetwork ? "invite.no-network" : `invite.${way}`, { option: "--lan" });
    return panel(element("h2", {}, say("invite.only-here")), element("p", {}, text));
  }
  const picture = (each) => element("img", { src: each.qr, alt: say("invite.qr") });
  const address = (each) => element("p", { className: "address" }, each.url.replace(/^http:\/\/|\/$/g, ""));
  return panel(
    element("h2", {}, say(code ? "invite.scan" : "invite.screen")),
    picture(first),
    code && [
      element("p", {}, say("invite.or-open")),
      address(first),
      element("p", { className: "code", "aria-label": [...code].join(" "), role: "img" }, code),
    ],
    others.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, say("invite.others")),
        others.flatMap((each) => [picture(each), address(each)]),
      ),
  );
}
