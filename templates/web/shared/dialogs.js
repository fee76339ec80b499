import { button, element, iconButton } from "./dom.js";
import { say } from "./words.js";

/** Opens a dialog, which is thrown away when it closes. `body` is for the caller to fill. */
export function openDialog(title, className = "") {
  const body = element("div", { className: "inside" });
  const close = () => dialog.close();
  const dialog = element(
    "dialog",
    { className, "aria-label": title },
    element("div", { className: "bar" }, element("h2", {}, title), iconButton("close", say("close"), close)),
    body,
  );
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  closed.then(() => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, body, close, closed };
}

/** Resolves to whether it was agreed to. */
export async function confirmed(title, question, yes) {
  const { body, close, closed } = openDialog(title, "small");
  let isAgreed = false;
  const agree = () => {
    isAgreed = true;
    close();
  };
  const choices = [button(say("cancel"), close), button(yes, agree, { className: "main" })];
  body.append(element("p", {}, question), element("div", { className: "choices" }, choices));
  await closed;
  return isAgreed;
}

/** Resolves to the text that was typed, or to "". */
export async function askText(title, yes, maxLength = 1000) {
  const { body, close, closed } = openDialog(title, "small");
  const input = element("input", { "aria-label": title, maxLength, autocomplete: "off", dir: "auto" });
  let typed = "";
  const onsubmit = (event) => {
    event.preventDefault();
    typed = input.value.trim();
    close();
  };
  const choices = element("div", { className: "choices" }, element("button", { className: "main" }, yes));
  body.append(element("form", { onsubmit }, input, choices));
  input.focus();
  await closed;
  return typed;
}
