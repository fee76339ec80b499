// The rules: a few named choices with their length, and each option behind "More". A change is saved at once.
import { Dialog } from "../shared/dialog.js";
import { html, redraw } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { Chooser, finishing, Input, numbers } from "./forms.js";
import { change, fetched } from "./server.js";
import { state } from "./state.js";

export function RulesPanel({ own, close }) {
  /** @type {RulesFormJson} */
  const form = fetched(own, "rules_form").value;
  const { players } = state.scene.editor;
  const lengths = fetched(own, "preset_lengths", {}, players).value;
  const chosen = form?.presets.find((each) => each.isChosen);
  const ofPreset = chosen && { value: lengths?.[chosen.name], refusal: "", isStale: !lengths };
  const estimate = ofPreset || (form && fetched(own, "estimate", {}, [players, form.options]));
  const save = async (name, facts) => {
    const { refusal } = await change(name, facts, { isQuiet: true });
    own.mistake = refusal && `${say("not-changed")} ${refusal}`;
    redraw();
  };
  const preset = ({
    name,
    title,
    description,
    isChosen,
  }) => html`<button aria-pressed=${isChosen} onClick=${() => save("preset", { name })}>
    <b>${title}</b><span>${description}</span><small>${lengths?.[name] ?? "…"}</small>
  </button>`;
  /** What is refused springs back to the value that the deck has. @param {OptionJson} option */
  const field = ({ name, usual, value, range, choices }) => {
    const words = { label: say(`rules.${name}.name`), help: say(`rules.${name}.help`) };
    const set = (wish) => save("rules", { options: { [name]: wish } });
    if (range)
      return html`<${Input} ...${words} range=${range} value=${value} placeholder=${usual ?? say(`rules.${name}.unset`)} set=${set} />`;
    return html`<${Chooser} ...${words} options=${choices.map((each) => [each, say(`rules.${name}.is-${each}`)])} value=${value} set=${set} />`;
  };
  own.isOwn ??= form && !chosen;
  return html`<${Dialog} title=${say("panels.rules")} close=${finishing(close)} className="panel">
    <div class="presets">${form?.presets.map(preset)}</div>
    <details open=${own.isOwn}><summary>${say("rules.more")}</summary><div class="fields">${form?.options.map(field)}</div></details>
    <div class="outcome">
      <p class="mistake" role="alert">${own.mistake}</p>
      <${Chooser} label=${say("rules.players")} options=${numbers(2, 8)} value=${players} set=${(count) => save("players", { count })} />
      <b role="status">${!estimate || estimate.isStale ? say("rules.estimating") : (estimate.value ?? estimate.refusal)}</b>
      <button class="main" onClick=${finishing(close)}>${say("done")}</button>
    </div>
  <//>`;
}
