// The buttons, forms and dialogs that every page uses.

import { h } from "./dom.js";
import { closeDialog, isInDialog, openDialog, redraw } from "./shell.js";
/** @import { Child, Props, VNode } from "./dom.js" */

/**
 * @typedef {(fields: Record<string, string>, form: HTMLFormElement) => unknown} Submit
 * @typedef {[label: string, act: () => unknown] | false} Choice
 */

/**
 * A button that is `off` keeps the focus, which `disabled` would drop.
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Props & {off?: boolean}} props
 * @returns {VNode}
 */
export function button(label, act, { off, ...props } = {}) {
  const onclick = () => void (off || act());
  return h("button", { type: "button", "aria-disabled": off || null, onclick, ...props }, label);
}

/**
 * The form cannot be sent again until the promise from `submit` settles.
 * @param {Submit} submit
 * @param {Props} props
 * @param {...Child} children
 * @returns {VNode}
 */
export function form(submit, props, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    const fields = [...new FormData(element)].map(([name, value]) => [name, String(value).trim()]);
    if (element.getAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    await submit(Object.fromEntries(fields), element);
    element.removeAttribute("aria-busy");
  };
  return h("form", { autocomplete: "off", onsubmit, ...props }, ...children);
}

/**
 * A redraw never overwrites what the user has typed over `initial`.
 * @type {(label: string, props: Props & {initial?: string | number | null}) => VNode}
 */
export function field(label, { initial, ...props }) {
  /** @param {Element} input */
  const ref = (input) => input.setAttribute("value", String(initial ?? ""));
  return h("label.field", h("span", label), h("input", { required: true, ref, ...props }));
}

/** Stacks fields above a primary button that says `verb`.
 * @type {(props: {verb: string, key?: string | number}, submit: Submit, ...children: Child[]) => VNode} */
export const stackedForm = ({ verb, key }, submit, ...children) =>
  form(submit, { class: "stack", key }, ...children, h("button.primary", verb));

/** Makes a handler that passes on an input's value, and then redraws.
 * @type {(use: (value: string) => void) => (event: Event) => void} */
export const withValue = (use) => (event) => {
  use(/** @type {HTMLInputElement} */ (event.target).value);
  redraw();
};

/** @param {FocusEvent} event */
export const selectAll = ({ target }) => /** @type {HTMLInputElement} */ (target).select();

/** These attributes stop a phone from correcting codes and marks. */
export const VERBATIM = { autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };

/**
 * Asks for one line of text. The question stays until `use` accepts the answer.
 * @param {{title: string, label: string, verb: string, input?: Parameters<typeof field>[1]}} question
 * @param {(text: string) => Promise<boolean> | boolean} use
 */
export function openPrompt({ title, label, verb, input }, use) {
  openDialog(title, () =>
    stackedForm(
      { verb },
      async ({ text }) => (await use(text)) && closeDialog(),
      field(label, { name: "text", maxlength: 40, onfocus: selectAll, ...input }),
    ),
  );
}

/** @type {() => Child} */
let choicesView = () => null;

/** @type {(title: string, choices: Choice[]) => void} */
export function openChoices(title, choices) {
  /** @param {[string, () => unknown]} choice */
  const row = ([label, act]) =>
    button(label, () => {
      closeDialog();
      act();
    });
  choicesView = () => choices.map((choice) => choice && row(choice));
  openDialog(title, choicesView);
}

/** Closes a dialog of choices, and no other, since another may hold what was typed. */
export function closeChoices() {
  if (isInDialog(choicesView)) closeDialog();
}

/** @type {(then: (level: "easy" | "medium" | "hard") => unknown) => void} */
export function chooseBot(then) {
  openChoices("Which bot?", [
    ["Easy", () => then("easy")],
    ["Medium", () => then("medium")],
    ["Hard", () => then("hard")],
  ]);
}

/** It is drawn here, since a page that is offline could not fetch the icon. */
export function brand() {
  const icon = h(
    "svg",
    { viewBox: "0 0 32 32", "aria-hidden": true },
    h("path", { d: "M3 31V14a13 13 0 0 1 26 0v17z", fill: "#f0b429" }),
    h("path", { d: "M9 31V15a7 7 0 0 1 14 0v16z", fill: "#123c3c" }),
    h("circle", { cx: 16, cy: 25, r: 4.5, fill: "#ef6a4c" }),
  );
  return h("span.brand", icon, "Turnhall");
}

/** @type {(back: VNode, title: string, ...buttons: Child[]) => VNode} */
export function topBar(back, title, ...buttons) {
  const heading = h("h1.ellipsis", { tabindex: -1, "data-start": "" }, title);
  return h("header.top-bar", back, heading, ...buttons);
}

/** @type {(titles: string[], ...rows: Child[]) => VNode} */
export function table(titles, ...rows) {
  const cells = titles.map((title) => h("th", title));
  return h("table", h("thead.secondary", h("tr", cells)), h("tbody", ...rows));
}
