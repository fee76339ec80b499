// Count at the end: for each player, where their tile ended and who found it.
import { Dialog, openDialog } from "../shared/dialog.js";
import { Disc, html, Icon, redraw } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { actAsHost, pending } from "./actions.js";
import { deckCards } from "./connection.js";
import { note, noted, seated, seatOf, state } from "./state.js";
import { Picture } from "./tile.js";
import { TileGrid } from "./tile_grid.js";

// It is kept by round and seat, so it outlasts a reload, a renaming, someone's leaving, and an undo of its points.
const draftName = (name) => `count/${state.view.round}/${seatOf(name)}`;
const laidTiles = () => (state.view.phase === "lay" ? null : state.view.board.flat());

function outcomeOf(name) {
  const { slot = null, finders = [], tile = null } = noted(draftName(name)) ?? {};
  const isPossible = laidTiles()?.includes(tile) ?? true;
  return { slot, finders: finders.filter((seat) => !state.view.seats[seat].hasLeft), tile: isPossible ? tile : null };
}

const change = (name, facts) => note(draftName(name), { ...outcomeOf(name), ...facts });

/** @returns {import("./frame.js").Scene} */
export function countingScene() {
  const names = seated();
  const missing = names.filter((name) => outcomeOf(name).slot === null);
  const sent = (name) => {
    const { slot, finders, tile } = outcomeOf(name);
    return [name, { slot, tile, found_by: finders.map((seat) => state.view.players[seat]) }];
  };
  const add = () =>
    actAsHost("move", { move: { count: { theme: "", outcomes: Object.fromEntries(names.map(sent)) } } });
  const progress = missing.length === names.length ? "begin" : missing.length ? "missing" : "done";
  return {
    main: html`<div class="count">${names.map((name) => html`<${Outcome} key=${seatOf(name)} name=${name} />`)}</div>`,
    prompt: say(`count.${progress}`, { names: missing }),
    isChoosing: progress !== "begin",
    buttons: [
      {
        label: say("count.add"),
        isMain: true,
        isDisabled: missing.length > 0,
        isBusy: pending("move").length > 0,
        act: add,
      },
    ],
  };
}

function Outcome({ name }) {
  const { rules } = state.view;
  const own = outcomeOf(name);
  const slots = Array.from(
    { length: rules.slots },
    (_, slot) =>
      html`<button aria-pressed=${slot === own.slot} onClick=${() => change(name, { slot })}>${slot}</button>`,
  );
  const finders = seated()
    .filter((other) => other !== name)
    .map((finder) => html`<${Finder} key=${finder} name=${name} finder=${finder} />`);
  const group = (kind, buttons) => html`<div role="group" class=${kind} aria-label=${say(`count.${kind}-of`, { name })}>
    <span aria-hidden="true">${say(`count.${kind}`)}</span>${buttons}
  </div>`;
  const tile = deckCards().tiles.find(({ id }) => id === own.tile);
  const label = tile?.text ?? say("count.tile-of", { name });
  const chooseTile = async () => {
    const id = await openDialog(TileChoice, { name });
    if (id) change(name, { tile: id === own.tile ? null : id });
    redraw();
  };
  return html`<div class="outcome">
    <div class="seat"><${Disc} seat=${seatOf(name)} /><b dir="auto">${name}</b></div>
    ${group("slot", slots)}
    ${rules.stones > 0 && group("found", finders)}
    <button class="its-tile" aria-label=${label} title=${label} onClick=${chooseTile}>
      ${tile?.picture ? html`<${Picture} tile=${tile} />` : (tile?.text ?? html`<${Icon} name="picture" />`)}
    </button>
  </div>`;
}

/** Each tap is one more right stone, and then none again. */
function Finder({ name, finder }) {
  const [{ finders }, seat] = [outcomeOf(name), seatOf(finder)];
  const count = finders.filter((each) => each === seat).length;
  const next = count < state.view.rules.stones ? [...finders, seat] : finders.filter((each) => each !== seat);
  return html`<button data-repeats=${state.view.rules.stones > 1 ? "" : undefined} aria-label=${count > 1 ? `${finder} × ${count}` : finder} title=${finder} aria-pressed=${count > 0}
    onClick=${() => change(name, { finders: next })}><${Disc} seat=${seat} />${count > 1 && count}</button>`;
}

function TileChoice({ own: { name }, close }) {
  const taken = seated().map((each) => outcomeOf(each).tile);
  return html`<${Dialog} title=${say("count.tile-of", { name })} close=${close}>
    <${TileGrid} chosen=${[outcomeOf(name).tile]} among=${laidTiles()} isAllowed=${(id) => !taken.includes(id)} ontap=${close} />
  <//>`;
}
