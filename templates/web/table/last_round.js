// On the referee's page: the sums of the round just played, and the table's votes and notes on its theme.
import { askText } from "../shared/dialogs.js";
import { button, element } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { actAsHost } from "./connection.js";
import { discOf } from "./players.js";
import { ratingPanel } from "./reveal.js";

export function lastRoundPanel(view) {
  const { number, theme, scores } = view.last;
  const sums = scores.map(({ name, sum }) =>
    element("li", {}, discOf(view, name), " ", element("bdi", {}, name), " ", element("b", {}, sum)),
  );
  return element(
    "section",
    { className: "last-round" },
    element(
      "div",
      {},
      element("p", {}, say("last-round", { round: number, theme: theme.text })),
      element("ul", {}, sums),
    ),
    remarks(view),
  );
}

export function remarks(view) {
  const note = async () => {
    const text = await askText(say("referee.note-title"), say("referee.note-save"));
    if (text) actAsHost("note", { text });
  };
  const panel = ratingPanel(view, (vote) => actAsHost("rate", vote));
  const count = view.rated.notes.length;
  panel.append(button(count ? say("referee.notes", { count }) : say("referee.note"), note, { "data-key": "note" }));
  return panel;
}
