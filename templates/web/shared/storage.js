// What a page remembers. A browser may refuse to store anything, and then it lasts until the page is closed.
class Memory {
  #kept = new Map();

  /** @param {"sessionStorage" | "localStorage"} name */
  constructor(name) {
    this.name = name;
  }

  get(key) {
    try {
      return this.#kept.get(key) ?? window[this.name].getItem(key);
    } catch {
      return null;
    }
  }

  set(key, value) {
    this.#kept.set(key, value);
    try {
      if (value === null) window[this.name].removeItem(key);
      else window[this.name].setItem(key, value);
    } catch {}
  }
}

export const inTab = new Memory("sessionStorage");
export const inBrowser = new Memory("localStorage");

/** `crypto.randomUUID` is missing on a home network, which is no secure context. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}
