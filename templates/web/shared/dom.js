export const byId = (id) => document.getElementById(id);

/** Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const shown = new WeakMap();

/** Refills `parent` only if `facts` have changed, so that a save disturbs neither focus nor selection. */
export function fill(parent, facts, children) {
  const key = JSON.stringify(facts);
  if (shown.get(parent) === key) return;
  shown.set(parent, key);
  parent.replaceChildren(...children().filter(Boolean));
}
