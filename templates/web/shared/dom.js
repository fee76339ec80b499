export const byId = (id) => document.getElementById(id);

/** Strings among the children become text, never markup. A property with a hyphen in its name is an attribute. */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (name.includes("-") || name === "role") made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function svg(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat().filter(Boolean));
  return made;
}

/** One of the symbols in icons.html. */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
}

export function button(label, onclick, properties = {}) {
  const key = typeof label === "string" ? label : properties["aria-label"];
  return element("button", { type: "button", onclick, "data-key": key, ...properties }, label);
}

/** A button that shows only a symbol. */
export function iconButton(name, label, onclick, properties = {}) {
  return button(icon(name), onclick, { className: "plain", "aria-label": label, title: label, ...properties });
}

export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

const shown = new WeakMap();

/** Refills `parent` only if `facts` have changed. The focus returns to what has the same `data-key`. */
export function fill(parent, facts, children) {
  const key = JSON.stringify([document.documentElement.lang, facts]);
  if (shown.get(parent) === key) return parent;
  shown.set(parent, key);
  const focused = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...[children()].flat(2).filter(Boolean));
  if (focused) parent.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  return parent;
}

export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
