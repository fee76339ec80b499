// The dialogs that are open. Each is a component that is drawn anew with the page, and gets `close`.
import { Component, html, IconButton, redraw, submitting } from "./drawing.js";
import { pageState } from "./page_state.js";
import { say } from "./words.js";

/** Resolves to what `close` is called with. `props` stays the same object, so a dialog can keep its own state there. */
export function openDialog(Content, props = {}) {
  return new Promise((resolve) => {
    const close = (answer) => {
      pageState.dialogs.delete(Content);
      resolve(answer);
      redraw();
    };
    pageState.dialogs.set(Content, { props, close });
    redraw();
  });
}

export function closeDialogs() {
  for (const { close } of pageState.dialogs.values()) close();
}

export function Dialogs() {
  return [...pageState.dialogs].map(
    ([Content, { props, close }]) => html`<${Content} key=${Content.name} own=${props} close=${close} />`,
  );
}

export class Dialog extends Component {
  componentDidMount() {
    this.base.showModal();
    this.base.querySelector("[autofocus]")?.focus();
    this.base.querySelector("input[autofocus]")?.select();
  }

  componentWillUnmount() {
    this.base.close(); // which gives the focus back
  }

  render({ title, close, className = "", children }) {
    return html`<dialog class=${className} aria-label=${title} onCancel=${submitting(close)}>
      <div class="bar"><h2 dir="auto">${title}</h2><${IconButton} name="close" label=${say("close")} onClick=${() => close()} /></div>
      <div class="inside">${children}</div>
    </dialog>`;
  }
}

function Question({ own: { title, question, yes }, close }) {
  return html`<${Dialog} title=${title} close=${close} className="small">
    <p>${question}</p>
    <div class="choices">
      <button onClick=${() => close()}>${say("cancel")}</button>
      <button class="main" onClick=${() => close(true)}>${yes}</button>
    </div>
  <//>`;
}

/** Resolves to whether it was agreed to. */
export const confirmed = (title, question, yes) => openDialog(Question, { title, question, yes });

function TextQuestion({ own, close }) {
  const submit = async () => {
    if (own.isBusy) return;
    Object.assign(own, { isBusy: true, mistake: "" });
    own.mistake = await own.use(own.text.trim());
    own.isBusy = false;
    if (own.mistake) redraw();
    else close();
  };
  return html`<${Dialog} title=${own.title} close=${close} className="small">
    <form onSubmit=${submitting(submit)}>
      <input aria-label=${own.title} maxlength=${own.longest} autocomplete="off" dir="auto" required autofocus
        value=${own.text} onInput=${typedInto(own, "text")} />
      <p class="mistake" role="alert">${own.mistake}</p>
      <div class="choices"><button class="main" aria-busy=${own.isBusy}>${own.yes}</button></div>
    </form>
  <//>`;
}

/** `use` gets the text, and resolves to the reason if it is refused. The dialog then stays, with the text. */
export const askText = ({ title, yes, use, text = "", longest = 1000 }) =>
  openDialog(TextQuestion, { title, yes, use, text, longest });

/** A handler that keeps a field's value in `target[name]`. */
export const typedInto = (target, name) => (event) => {
  target[name] = event.target.type === "checkbox" ? event.target.checked : event.target.value;
};
