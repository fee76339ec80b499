// What the designer has chosen for printing and playing: the server's `PrintChoices`. It lasts as long as the tab.
import { inTab } from "../../shared/storage.js";
import { tell } from "./messages.js";
import { ask, editor, settled } from "./server.js";

const FULL_TABLE_TILES = 51; // enough for eight players by the standard rules
export const USUAL_PLAYERS = 4;

/** Its tiles and themes suit any table. */
export const USUAL_TOP_UP = "kids";

/** Resolves to the choices and what the forms need besides, or to null. */
export async function loadChoices() {
  await settled();
  const { value: forms, refusal } = await ask("forms");
  if (!forms) {
    tell([refusal], { isRefusal: true });
    return null;
  }
  const { choices, isExpansion } = forms;
  const { tiles, themes } = editor.view.scene.deck;
  const kept = keptChoices();
  choices.players.count ??= USUAL_PLAYERS;
  choices.cards.language = editor.view.scene.language;
  for (const [path, value] of Object.entries(kept)) setChoice(choices, path, value);
  const isSmall = tiles.entries.length < FULL_TABLE_TILES || themes.entries.length === 0;
  return { ...forms, mayLack: isSmall && !isExpansion && !("cards.top_up" in kept) && !choices.cards.top_up };
}

export const keptChoices = () => JSON.parse(inTab.get("choices")) ?? {};

export function keepChoice(path, value) {
  inTab.set("choices", JSON.stringify({ ...keptChoices(), [path]: value }));
}

/** A path is such as "setup.paper". */
export function choiceAt(choices, path) {
  const [group, name] = path.split(".");
  return choices[group][name];
}

export function setChoice(choices, path, value) {
  const [group, name] = path.split(".");
  choices[group][name] = value;
}
