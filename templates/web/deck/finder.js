// The picture finder: type a word, and choose a picture.
import { byId, element } from "../shared/dom.js";
import { withKey } from "../shared/key.js";
import { say } from "../shared/words.js";

const [word, note, pictures] = ["word", "finder-note", "pictures"].map(byId);
let asked;
let searching = Promise.resolve();
let latest;

/** `switches` are the page's. `choose` gets the picture, and may return what to say of it. */
export function openFinder(switches, choose, { typed = word.value, hint = null } = {}) {
  asked = { switches, choose, hint };
  word.value = typed;
  byId("finder").showModal();
  word.select();
  searching = search();
}

async function search() {
  const query = new URLSearchParams({ ...asked.switches, word: word.value });
  latest = query;
  const found = await fetch(`/pictures?${query}`, { headers: withKey })
    .then((reply) => reply.json())
    .catch(() => ({ note: say("stopped"), pictures: [] }));
  if (latest !== query) return;
  note.textContent = (found.pictures.length && asked.hint) || found.note;
  pictures.replaceChildren(...found.pictures.map(choice));
}

function choice(picture) {
  const button = element("button", {}, element("img", { alt: "", loading: "lazy", src: picture.url }), picture.name);
  button.onclick = async () => {
    for (const each of pictures.children) each.classList.toggle("chosen", each === button);
    note.replaceChildren(...((await asked.choose(picture)) ?? []));
  };
  return button;
}

word.oninput = () => (searching = search());
word.onkeydown = async (event) => {
  if (event.key === "Escape") byId("finder").close();
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  await searching;
  pictures.firstChild?.[event.key === "Enter" ? "click" : "focus"]();
};
pictures.onkeydown = (event) => {
  const columns = getComputedStyle(pictures).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const index = [...pictures.children].indexOf(event.target) + step;
  (index < 0 ? word : pictures.children[index])?.focus();
};
