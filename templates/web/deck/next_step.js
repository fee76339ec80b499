// The ways to begin a deck, and one line that says what to do now.
import { openDialog } from "../shared/dialog.js";
import { classes, html } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { DeletedLine } from "./deleted.js";
import { chooseFiles, chooseFolder } from "./files.js";
import { openFinder } from "./finder.js";
import { tell } from "./messages.js";
import { openPasting } from "./pasting.js";
import { RulesPanel } from "./rules_panel.js";
import { change, inFormWords, whileBusy } from "./server.js";
import { cardsOf, state } from "./state.js";
import { typeOnNextLacking } from "./typing.js";

const button = (label, act, isMain = false) =>
  html`<button key=${label} class=${classes({ main: isMain })} aria-busy=${state.busy === label}
    onClick=${() => whileBusy(label, act)}>${label}</button>`;

/** A dialog's promise lasts until it is closed, which no button waits for. */
const opening = (open) => () => void open();

const adding = (name, facts) => async () => {
  await change(name, facts);
  typeOnNextLacking();
};

export function Start() {
  const { photosBeside: count, builtIn, isNew } = state.scene.editor;
  const first = state.way || "photos";
  const way = (name, buttons) => html`<div class=${classes({ way: true, first: name === first })}>
    <h3>${say(`start.${name}`)}</h3><p>${say(`start.${name}-help`)}</p>${buttons}
  </div>`;
  return html`<section id="start">
    <h2>${say("start.title")}</h2>
    <div class="ways">
      ${way("photos", [
        count > 0 && button(say("start.beside", { count }), adding("beside"), first === "photos"),
        button(say("choose-photos"), () => chooseFiles(), first === "photos" && !count),
        button(say("choose-folder"), chooseFolder),
      ])}
      ${way("list", [
        button(
          say("paste.tiles.title"),
          opening(() => openPasting("tiles")),
          first === "list",
        ),
        button(
          say("paste.themes.title"),
          opening(() => openPasting("themes")),
        ),
      ])}
      ${
        isNew &&
        way(
          "built-in",
          builtIn.map(({ name, title }, index) =>
            button(title, adding("copy", { deck: name }), first === "built-in" && !index),
          ),
        )
      }
    </div>
    <${DeletedLine} />
  </section>`;
}

export function NextStep() {
  const { earlierCopy, canEdit } = state.scene.editor;
  const { unused, scope } = state.hints;
  const [text, ...buttons] = nextStep();
  const fileNames = unused.slice(0, 3).map((path) => path.split("/").at(-1));
  const names = fileNames.join(", ") + (unused.length > 3 ? ", …" : "");
  return html`<div id="next-step">
    <p class="step"><b role="status">${text}</b>${buttons}</p>
    ${earlierCopy && html`<p class="aside">${say("step.earlier-copy", { path: earlierCopy })}</p>`}
    ${
      canEdit &&
      unused.length > 0 &&
      html`<p class="aside">${say("step.unused", { count: unused.length, names })}${button(say("step.add-unused"), adding("beside", { names: unused }))}</p>`
    }
    <${DeletedLine} />
    ${scope && html`<p class="aside">${say("step.figures", { scope })}</p>`}
  </div>`;
}

function nextStep() {
  const { editor, language, isBroken } = state.scene;
  if (editor.copyOf) return [say(`step.${editor.copyOf}`), button(say("step.copy"), adding("copy"))];
  const cards = [...state.cards.values()];
  const faulty = cards.filter(({ remarks }) => remarks.some(({ severity }) => severity === "error"));
  const showFaulty = () => Object.assign(state, { search: "", goal: { key: faulty[0].key } });
  if (editor.canEdit && faulty.length)
    return [say("step.faulty", { count: faulty.length }), button(say("step.show"), showFaulty)];
  if (isBroken) return [say("step.mend-file")];
  if (editor.rulesRefusal)
    return [
      inFormWords(editor.rulesRefusal),
      button(
        say("step.rules"),
        opening(() => openDialog(RulesPanel)),
      ),
    ];
  const count = cards.filter(({ text }) => !text).length;
  const typing = language === editor.language ? "step.labels" : "step.translate";
  if (count) return [say(typing, { count }), button(say("step.show"), () => typeOnNextLacking())];
  const bare = cardsOf("tiles").flatMap(({ key, picture }) => (picture ? [] : [key]));
  if (bare.length) {
    return [
      say("step.pictures", { count: bare.length }),
      state.hints.canSuggest && button(say("step.suggested"), useSuggestions),
      button(
        say("step.one-by-one"),
        opening(() => openFinder(bare)),
      ),
    ];
  }
  if (cardsOf("themes").length === 0)
    return [
      say("step.themes"),
      button(
        say("paste.themes.title"),
        opening(() => openPasting("themes")),
      ),
    ];
  return [
    editor.lackingTiles
      ? say("step.short", { count: editor.lackingTiles, players: editor.players })
      : say("step.ready"),
  ];
}

/** None of them was sure, so they can then be gone through. */
async function useSuggestions() {
  const { value, result: keys } = await change("suggested_pictures");
  if (!value) return;
  state.hints.canSuggest = false;
  const offer = { label: say("check-them"), act: () => openFinder(keys) };
  if (keys.length > 0) tell([say("got-pictures", { count: keys.length })], { offer });
}
