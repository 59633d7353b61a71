// What a player can do about who they are: another name, another device, or someone else.

import * as identity from "./identity.js";
import { VERBATIM, choose, prompt } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { openDialog } from "../ui/shell.js";
/** @import { App } from "../router.js" */

/** @param {App} app */
export function openAccount(app) {
  const others = identity.known().filter(({ player }) => player !== app.me?.player);
  /** @type {(other: identity.Player) => [string, () => void]} */
  const switchTo = ({ name, token }) => [
    `Be ${name} in this tab`,
    () => app.session.become({ token }),
  ];
  choose(`You are ${app.me?.name}`, [
    ["Change my name", () => rename(app)],
    ["Move to another device", () => moveOut(app)],
    ["I have a code", () => moveIn(app)],
    ["Be someone new in this tab", () => startAnew(app)],
    ...others.map(switchTo),
  ]);
}

/** @param {App} app */
function rename(app) {
  const question = {
    title: "Change my name",
    label: "Name",
    verb: "Save",
    input: { initial: app.me?.name },
  };
  prompt(question, async (name) => Boolean(await app.ask({ type: "hello", protocol: 1, name })));
}

/** @param {App} app */
function startAnew(app) {
  prompt({ title: "Be someone new", label: "Name", verb: "Play as them" }, (name) =>
    app.session.become({ name }),
  );
}

/** @param {App} app */
function moveIn(app) {
  const label = "The code from your other device";
  prompt({ title: "I have a code", label, verb: "Carry on", input: VERBATIM }, (code) =>
    app.session.become({ code }),
  );
}

/** @param {App} app */
async function moveOut(app) {
  const reply = await app.ask({ type: "transfer" });
  if (reply?.type !== "transfer_code") return;
  const invitation = new Invitation("/", { code: reply.code });
  openDialog("Move to another device", () => [
    h("p.code", {}, reply.code),
    invitation.qr(),
    h(
      "p",
      {},
      "Scan this there, or choose “I have a code”. In a terminal: ",
      h("code.command", {}, `turnhall transfer ${reply.code}`),
    ),
    h(
      "p.soft",
      {},
      `It works once, within ${Math.round(reply.ms_left / 60_000)} minutes. Whoever uses it can play as you.`,
    ),
  ]);
}
