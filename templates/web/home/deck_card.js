// One deck, and what can be done with it.
import { askText, confirmed, Dialog, openDialog } from "../shared/dialog.js";
import { html, IconButton } from "../shared/drawing.js";
import { describedGame, openTable, PlayDialog } from "../shared/play.js";
import { ago, say } from "../shared/words.js";
import { ask, deckAddress, refresh, state, tell } from "./state.js";

const LONGEST_NAME = 100;

/** @param {{listed: ListedDeckJson}} props */
export function DeckCard({ listed }) {
  const { id, name, place } = listed;
  const card = state.cards[id];
  const title = card?.title ?? name;
  const counts = card && [
    card.tiles > 0 && say("tiles", { count: card.tiles }),
    card.themes > 0 && say("themes", { count: card.themes }),
  ];
  const faces = card?.pictures.length
    ? card.pictures.map((url) => html`<img src=${url} alt="" loading="lazy" />`)
    : card?.words.map((word) => html`<span class="word" dir="auto">${word}</span>`);
  const played = card?.unfinished
    ? say("in-round", { round: card.unfinished.round, when: ago(card.unfinished.at), names: card.unfinished.players })
    : card?.playedAt
      ? say("played", { when: ago(card.playedAt) })
      : say("unplayed");
  const toDo = card?.errors > 0 ? "mend" : card?.isEmpty && "fill";
  return html`<li class="deck" style=${card && `--own:${card.colour}`}>
    <a href=${deckAddress(id)} title=${place}>
      <span class="faces" aria-hidden="true">${faces}</span>
      <h3 dir="auto">${title}</h3>
      <span class="faint">${counts?.filter(Boolean).join(" · ")}</span>
      ${card?.errors > 0 ? html`<span class="mistake">${say("errors", { count: card.errors })}</span>` : html`<span class="faint">${card && played}</span>`}
    </a>
    <div class="doings">
      ${toDo ? html`<a class="button" href=${deckAddress(id)}>${say(toDo)}</a>` : html`<${Doings} id=${id} title=${title} />`}
      <${IconButton} name="more" label=${say("more", { name: title })} onClick=${() => openDialog(More, { listed })} />
    </div>
  </li>`;
}

function Doings({ id, title }) {
  const game = state.cards[id]?.unfinished;
  const play = async () =>
    (await openDialog(PlayDialog, { base: "", secret: state.key, deck: id })) && refresh({ isThorough: true });
  const goOn = () =>
    openTable(Object.assign(state.play, { secret: state.key, deck: id }), "continue", { id: game.id }, game.id);
  const named = (key) => `${say(key)}: ${title}`;
  return html`<a class="button" aria-label=${named("print")} href=${deckAddress(id, "open=print")}>${say("print")}</a>
    <button aria-label=${named("playing.title")} onClick=${play}>${say("playing.title")}</button>
    ${
      game &&
      html`<button class="continue" data-once aria-label=${named("playing.continue")} title=${describedGame(game)}
      aria-busy=${state.play.busy === game.id} onClick=${goOn}>${say("playing.continue")}</button>`
    }`;
}

/** Resolves to the reason if it is refused. */
async function change(path, facts) {
  const { refusal } = await ask(path, facts);
  await refresh();
  return refusal;
}

/** @param {{own: {listed: ListedDeckJson}, close: Function}} props */
function More({ own: { listed }, close }) {
  const { id: deck, place } = listed;
  const card = state.cards[deck];
  const title = card?.title ?? listed.name;
  const naming = (path, text) =>
    askText({
      title: say(path),
      yes: say(path),
      text,
      longest: LONGEST_NAME,
      use: (name) => change(path, { deck, name }),
    });
  const bin = async () => {
    const { content, refusal } = await ask("binned", { deck });
    if (!content) return tell(refusal);
    const question = say(content.isFolder ? "bin-folder" : "bin-file", content);
    if (await confirmed(title, question, say("bin"))) tell(await change("bin", { deck }));
  };
  const button = (key, action) => {
    const onClick = () => {
      close();
      action();
    };
    return html`<button onClick=${onClick}>${say(key)}</button>`;
  };
  return html`<${Dialog} title=${title} close=${close} className="small"><div class="stack">
    <a class="button" href=${deckAddress(deck)}>${say("open")}</a>
    ${card?.errors === 0 && html`<a class="button" href=${deckAddress(deck, "open=send")}>${say("send")}</a>`}
    ${card?.canRename && button("rename", () => naming("rename", title))}
    ${card?.errors === 0 && button("duplicate", () => naming("duplicate", say("copy-of", { name: title })))}
    ${button("show", async () => tell((await ask("show", { deck })).refusal))}
    ${place && button("unlist", async () => tell(await change("unlist", { deck })))}
    ${button("bin", bin)}
    ${place && html`<p class="faint where">${place}</p>`}
  </div><//>`;
}
