// What the designer has chosen for printing and playing. It lasts as long as the tab.
import { inTab } from "../../shared/storage.js";
import { tell } from "./messages.js";
import { ask, editor, settled } from "./server.js";

const FULL_TABLE_TILES = 51; // enough for eight players by the standard rules

/** Resolves to the choices and the address of the running table, or to null. */
export async function loadChoices() {
  await settled();
  const { value: forms, refusal } = await ask("forms");
  if (!forms) {
    tell([refusal], { isRefusal: true });
    return null;
  }
  const { tiles, themes } = editor.view.scene.deck;
  const mayLack = tiles.entries.length < FULL_TABLE_TILES || themes.entries.length === 0;
  const kept = keptChoices();
  return {
    choices: { ...forms.choices, ...kept },
    mayLack: mayLack && !("topUp" in kept) && !forms.choices.topUp,
    table: forms.table,
  };
}

export const keptChoices = () => JSON.parse(inTab.get("choices")) ?? {};

export function keepChoice(name, value) {
  inTab.set("choices", JSON.stringify({ ...keptChoices(), [name]: value }));
}

/** Its tiles and themes suit any table. */
export const USUAL_TOP_UP = "kids";
