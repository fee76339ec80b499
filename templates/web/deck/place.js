// Keeps the reader's place through a reload: the first card in sight, and how far down it stood.
import { inTab } from "../shared/storage.js";

history.scrollRestoration = "manual";

export function rememberPlace() {
  const below = document.querySelector("header").offsetHeight;
  const card = [...document.querySelectorAll("main li[data-id]")].find(
    (each) => each.getBoundingClientRect().top >= below,
  );
  const place = scrollY > 0 && card && [card.closest("section").id, card.dataset.id, card.getBoundingClientRect().top];
  inTab.set("place", JSON.stringify({ place, search: document.getElementById("search").value }));
}

export function rememberedSearch() {
  return JSON.parse(inTab.get("place"))?.search ?? "";
}

export function returnToPlace() {
  const [section, id, top] = JSON.parse(inTab.get("place"))?.place || [];
  const card = section && document.querySelector(`#${section} li[data-id="${CSS.escape(id)}"]`);
  if (card) scrollBy(0, card.getBoundingClientRect().top - top);
}
