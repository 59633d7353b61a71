// Buttons, forms and questions, the same on every page.

import { h } from "./dom.js";
import { closeDialog, openDialog } from "./shell.js";
/** @import { Child, Props, Tag } from "./dom.js" */

/**
 * A button. One that is `off` keeps the focus, which `disabled` would drop.
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Props & {off?: boolean}} props
 * @returns {Tag}
 */
export function button(label, act, { off, ...props } = {}) {
  const onclick = () => void (off || act());
  return h("button", { type: "button", "aria-disabled": off || null, onclick, ...props }, label);
}

/**
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} submit
 * @param {Props} props
 * @param {...Child} children
 * @returns {Tag}
 */
export function form(submit, props, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    const fields = [...new FormData(element)].map(([name, value]) => [name, String(value).trim()]);
    submit(Object.fromEntries(fields), element);
  };
  return h("form", { autocomplete: "off", onsubmit, ...props }, ...children);
}

/**
 * A labelled input, whose text is the user's from its `initial` one on.
 * @type {(label: string, props: Props & {initial?: string | number | null}) => Tag}
 */
export function field(label, { initial, ...props }) {
  /** @param {Element} input */
  const ref = (input) => input.setAttribute("value", String(initial ?? ""));
  return h("label.field", {}, h("span", {}, label), h("input", { required: true, ref, ...props }));
}

/** For codes and marks, which a phone must not correct. */
export const VERBATIM = { autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };

/**
 * Asks for one line of text. The question stays until `use` accepts the answer.
 * @param {{title: string, label: string, verb: string, input?: Parameters<typeof field>[1]}} question
 * @param {(text: string) => Promise<boolean> | boolean} use
 */
export function prompt({ title, label, verb, input }, use) {
  openDialog(title, () =>
    form(
      async ({ text }) => (await use(text)) && closeDialog(),
      { class: "stack" },
      field(label, { name: "text", maxlength: 40, ...input }),
      h("button.primary", {}, verb),
    ),
  );
}

/**
 * Offers a list of things to do.
 * @param {string} title
 * @param {([label: string, act: () => unknown] | false)[]} choices
 */
export function choose(title, choices) {
  /** @param {[string, () => unknown]} choice */
  const row = ([label, act]) =>
    button(label, () => {
      closeDialog();
      act();
    });
  openDialog(title, () => choices.map((choice) => choice && row(choice)));
}

/** @type {(then: (level: "easy" | "medium" | "hard") => unknown) => void} */
export function chooseBot(then) {
  choose("Which bot?", [
    ["Easy", () => then("easy")],
    ["Medium", () => then("medium")],
    ["Hard", () => then("hard")],
  ]);
}

export const brand = () =>
  h("span.brand", {}, h("img", { src: "/web/icon.svg", alt: "" }), "Turnhall");
