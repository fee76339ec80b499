// Tells a browser that is too old for the pages so. This script itself must run in any.
if (!window.structuredClone || !window.HTMLDialogElement || !window.CSS || !CSS.supports("selector(:has(a))")) {
  document.getElementById("too-old").hidden = false;
  document.getElementById("page").hidden = true;
}
