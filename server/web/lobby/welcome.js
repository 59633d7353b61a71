// The pages with one thing on them: asking for a name, and a room that is not there.

import { VERBATIM, brand, button, field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/shell.js";
/** @import { App, Page } from "../app.js" */
/** @import { Child } from "../ui/dom.js" */

/** @type {(...children: Child[]) => Child} */
const porch = (...children) =>
  h("main.porch", {}, h("div.arch.stack", {}, h("h1", {}, brand()), ...children));

/**
 * @param {App} app
 * @param {string | null} linkedCode A code for moving an identity, if the link held one.
 * @returns {Page}
 */
export function signIn(app, linkedCode) {
  let hasCode = linkedCode !== null;
  const room = location.pathname.match(/^\/r\/(\w+)/)?.[1].toUpperCase();
  const toggle = () => {
    hasCode = !hasCode;
    redraw();
  };
  const byName = () =>
    form(
      ({ name }) => app.become({ name }),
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
      ({ code }) => app.become({ code }),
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

/** @type {(app: App, why: string) => Page} */
export function missingRoom(app, why) {
  const onward = button("Go to the lobby", () => app.toLobby(), {
    class: "primary",
    "data-start": "",
  });
  return { view: () => porch(h("p", { role: "alert" }, why), onward) };
}
