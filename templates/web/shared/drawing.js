// Each page has one state and one function that draws it. Any event handler is followed by a new drawing.
import { guardInput } from "./input_guard.js";
import { pageState } from "./page_state.js";
import htm from "./vendor/htm.js";
import { Component, h, options, render } from "./vendor/preact.js";

export { Component };

/** Values that are put into it become text, never markup. */
export const html = htm.bind(h);

export function startPage(Root) {
  pageState.Root = Root;
  options.event = (event) => {
    redraw();
    return event;
  };
  guardInput();
  document.fonts.addEventListener("loadingdone", redraw);
  addEventListener("resize", redraw);
  redraw();
}

/** For a change of state that no event handler made. */
export function redraw() {
  if (pageState.isDrawingDue || !pageState.Root) return;
  pageState.isDrawingDue = true;
  queueMicrotask(() => {
    pageState.isDrawingDue = false;
    render(h(pageState.Root), document.getElementById("page"));
  });
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** For a form, which must not load another page. */
export const submitting = (action) => (event) => {
  event.preventDefault();
  action();
};

export function download(href, name) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** One of the symbols in icons.html. */
export function Icon({ name, className = "" }) {
  return html`<svg class="icon ${className}" aria-hidden="true"><use href="#icon-${name}" /></svg>`;
}

export function IconButton({ name, label, ...more }) {
  return html`<button type="button" class="plain" aria-label=${label} title=${label} ...${more}><${Icon} name=${name} /></button>`;
}

/** A player is a colour and a shape. */
export function Disc({ seat }) {
  return html`<svg class="disc" aria-hidden="true"><use href="#disc-${seat}" /></svg>`;
}
