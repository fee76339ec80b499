// The referee of a table that has printed tiles. Each round is counted at its end, or followed move by move.
import { button, element, fill } from "../shared/dom.js";
import { inTab } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { actAsHost, connection } from "./connection.js";
import { countingScene } from "./counting.js";
import { followingScene, layingScene } from "./following.js";
import { lastRoundPanel } from "./last_round.js";

const main = element("div", { className: "referee" });
const lastRound = element("div");
const ways = element("div", { className: "ways" });
let countsAnyway = null; // the round that was being followed, until the table lost track

export function refereeScene(view) {
  const isLaid = view.phase !== "lay";
  const isFollowed = isLaid ? countsAnyway !== view.round : inTab.get("way") === "follow";
  const scene = !isFollowed ? countingScene(view) : isLaid ? followingScene(view) : layingScene(view);
  fill(lastRound, [view.last, view.rated], () => view.last && lastRoundPanel(view));
  fill(ways, [isFollowed, view.round, isLaid], () =>
    ["count", "follow"].map((way) =>
      button(say(`referee.${way}`), () => chooseWay(view, way), { "aria-pressed": isFollowed === (way === "follow") }),
    ),
  );
  const parts = (scene.parts ?? [!isLaid && view.last && lastRound, ways, scene.part]).filter(Boolean);
  if (parts.length !== main.children.length || parts.some((part, index) => part !== main.children[index])) {
    main.replaceChildren(...parts);
  }
  const another = !isLaid && { label: say("referee.another-theme"), act: () => actAsHost("theme") };
  return { ...scene, main, theme: view.theme, buttons: [another, ...scene.buttons] };
}

export function chooseWay(view, way) {
  if (view.phase === "lay") inTab.set("way", way);
  countsAnyway = view.phase !== "lay" && way === "count" ? view.round : null;
  connection.onchange();
}
