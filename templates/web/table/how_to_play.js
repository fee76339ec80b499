// The rules in force, in three paragraphs.
import { html } from "../shared/drawing.js";
import { say } from "../shared/words.js";
import { state } from "./state.js";

export function HowToPlay() {
  const { rules } = state.view;
  const { guess_penalty: penalty, guess_reward: reward, stones } = rules;
  const scoring = [
    say(`how.end-${rules.round_end}`),
    say("how.points", { target: rules.target_score }),
    stones > 0 && penalty > 0 && say("how.penalty", { count: penalty }),
    stones > 0 && reward > 0 && say("how.reward", { count: reward }),
  ];
  const paragraphs = [
    say("how.round"),
    stones > 0 && say("how.stones", { count: stones }),
    scoring.filter(Boolean).join(" "),
  ];
  return paragraphs.filter(Boolean).map((text) => html`<p>${text}</p>`);
}
