// The picture finder: type a word, choose a picture, and its YAML line is on the clipboard.
import { byId, element } from "../shared/dom.js";

const [word, note, pictures] = ["word", "finder-note", "pictures"].map(byId);
let scene;
let searching = Promise.resolve();
let latest;

export function prepareFinder(current) {
  scene = current;
}

export function openFinder() {
  if (!scene) return;
  byId("finder").showModal();
  word.select();
  searching = search();
}

async function search() {
  const query = new URLSearchParams({ word: word.value, lang: scene.spoken, "low-ink": +scene.lowInk });
  latest = query;
  const found = await fetch(`/pictures?${query}`)
    .then((reply) => reply.json())
    .catch(() => ({ note: scene.words.stopped, pictures: [] }));
  if (latest !== query) return;
  note.textContent = found.note;
  pictures.replaceChildren(...found.pictures.map(choice));
}

function choice({ name, url, line }) {
  const button = element("button", { title: line }, element("img", { alt: "", loading: "lazy", src: url }), name);
  button.onclick = async () => {
    let said = scene.words.copied;
    try {
      await navigator.clipboard.writeText(line);
    } catch {
      said = scene.words["copy-by-hand"];
    }
    for (const each of pictures.children) each.classList.toggle("chosen", each === button);
    note.replaceChildren(`${said} `, element("code", {}, line));
  };
  return button;
}

byId("find").onclick = openFinder;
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
