// The pages that ask for a name, a transfer code or the server's password.

import { VERBATIM, button, field, stackedForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/shell.js";
import { splash } from "../ui/splash.js";
import { password, setPassword } from "../wire/api.js";
/** @import { Page } from "../ui/shell.js" */
/** @import { User } from "./user.js" */

/**
 * @param {User} user
 * @param {string | null} transferCode
 * @returns {Page}
 */
export function signInPage(user, transferCode) {
  let hasCode = transferCode !== null;
  const [, page, code] = location.pathname.toUpperCase().match(/^\/([RT])\/(\w+)/) ?? [];
  const place = page && (page === "R" ? "room" : "tournament");
  const toggle = () => {
    hasCode = !hasCode;
    redraw();
  };
  const byName = () =>
    stackedForm(
      { verb: place ? `Join the ${place}` : "Enter the hall", key: "name" },
      ({ name }) => user.signIn({ name }),
      h("p", place ? `You are invited to ${place} ${code}.` : "Come in and play."),
      field("Your name", {
        name: "name",
        maxlength: 40,
        autocomplete: "nickname",
        "data-start": "",
      }),
    );
  const byCode = () =>
    stackedForm(
      { verb: "Carry on", key: "code" },
      ({ code }) => user.signIn({ code }),
      h("p", "Carry on here as the player from your other device."),
      field("Its code", { name: "code", ...VERBATIM, initial: transferCode }),
    );
  return {
    view: () =>
      splash(
        hasCode ? byCode() : byName(),
        button(hasCode ? "I am new here" : "I have a code", toggle, { class: "text-button" }),
      ),
  };
}

/** @type {(retry: () => unknown, why: string) => Page} */
export function passwordPage(retry, why) {
  const note = password() ? why : "This server has a password. Ask its host.";
  /** @type {import("../ui/controls.js").Submit} */
  const submit = (_, element) => {
    // The form trims its fields, but a password may begin or end with a space.
    setPassword(element.querySelector("input")?.value ?? "");
    return retry();
  };
  const input = field("Password", {
    type: "password",
    autocomplete: "current-password",
    "data-start": "",
  });
  const props = { verb: "Come in", key: performance.now() };
  return { view: () => splash(stackedForm(props, submit, h("p", { role: "alert" }, note), input)) };
}
