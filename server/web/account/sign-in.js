// The pages with one thing on them: asking for a name or the password, waiting, and what is not there.

import { VERBATIM, brand, button, field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/shell.js";
import { password, setPassword } from "../wire/api.js";
/** @import { Page } from "../router.js" */
/** @import { Session } from "./user.js" */
/** @import { Child } from "../ui/dom.js" */

/** @type {(...children: Child[]) => Child} */
const porch = (...children) =>
  h("main.porch", {}, h("div.arch.stack", {}, h("h1", {}, brand()), ...children));

/**
 * @param {Session} session
 * @param {string | null} linkedCode A code for moving an identity, if the link held one.
 * @returns {Page}
 */
export function signIn(session, linkedCode) {
  let hasCode = linkedCode !== null;
  const room = location.pathname.match(/^\/r\/(\w+)/)?.[1].toUpperCase();
  const toggle = () => {
    hasCode = !hasCode;
    redraw();
  };
  const byName = () =>
    form(
      ({ name }) => session.become({ name }),
      { class: "stack", key: "name" },
      h("p", {}, room ? `You are invited to room ${room}.` : "Come in and play."),
      field("Your name", {
        name: "name",
        maxlength: 40,
        autocomplete: "nickname",
        "data-start": "",
      }),
      h("button.primary", {}, room ? "Join the room" : "Enter the hall"),
    );
  const byCode = () =>
    form(
      ({ code }) => session.become({ code }),
      { class: "stack", key: "code" },
      h("p", {}, "Carry on here as the player from your other device."),
      field("Its code", { name: "code", ...VERBATIM, initial: linkedCode }),
      h("button.primary", {}, "Carry on"),
    );
  return {
    view: () =>
      porch(
        hasCode ? byCode() : byName(),
        button(hasCode ? "I am new here" : "I have a code", toggle, { class: "quiet" }),
      ),
  };
}

/** @type {(retry: () => unknown, why: string) => Page} */
export function askPassword(retry, why) {
  const note = password() ? why : "This server has a password. Ask its host.";
  /** @type {Parameters<typeof form>[0]} */
  const submit = (_, element) => {
    // As typed, since a password may begin or end with a space.
    setPassword(element.querySelector("input")?.value ?? "");
    return retry();
  };
  const input = field("Password", {
    type: "password",
    autocomplete: "current-password",
    "data-start": "",
  });
  const props = { class: "stack", key: performance.now() };
  return {
    view: () =>
      porch(
        form(
          submit,
          props,
          h("p", { role: "alert" }, note),
          input,
          h("button.primary", {}, "Come in"),
        ),
      ),
  };
}

/** @type {(why: string) => Page} */
export function missing(why) {
  const onward = h("a.quiet", { href: "/", "data-start": "" }, "Go to the lobby");
  return { view: () => porch(h("p", { role: "alert" }, why), onward) };
}

/** It comes into sight only if the wait is long enough to notice. */
export const waiting = () => h("p.empty.patience", {}, "Waiting for the server…");

/** @type {Page} */
export const WAITING = { view: () => [h("header.bar", {}, h("h1", {}, brand())), waiting()] };
