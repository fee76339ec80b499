// A deck's own colour and emblem.
import { classes, html } from "./drawing.js";

/** @param {LookJson} look */
export function useLook(look) {
  for (const [name, colour] of Object.entries(look.colours)) document.documentElement.style.setProperty(name, colour);
  document.querySelector("meta[name=theme-color]").setAttribute("content", look.colours["--night"]);
}

/** @param {{look?: LookJson}} props */
export function Emblem({ look }) {
  const kinds = classes({ emblem: true, own: look?.emblem, round: look?.isRound });
  return html`<img class=${kinds} alt="" src=${look?.emblem ?? document.documentElement.dataset.tower} />`;
}
