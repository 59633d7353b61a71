// This folder handles who the player is: signing in, saved identities, and requests in their name.
// This file is the account menu, for changing name, device or player.

import { VERBATIM, openChoices, openPrompt } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { notify, openDialog } from "../ui/shell.js";
import { shortName } from "../ui/text.js";
import * as identity from "./identity.js";
/** @import { User } from "./user.js" */

/** @param {User} user */
export function openAccount(user) {
  const others = identity.known().filter(({ player }) => player !== user.player);
  /** @type {(other: identity.Player) => [string, () => void]} */
  const switchTo = ({ name, token }) => [
    `Be ${shortName(name)} in this tab`,
    () => user.signIn({ token }),
  ];
  openChoices(`You are ${shortName(user.welcome?.name ?? "")}`, [
    ["Change my name", () => rename(user)],
    ["Move to another device", () => showTransferCode(user)],
    ["I have a code", () => enterTransferCode(user)],
    ["Be someone new in this tab", () => signInAsNew(user)],
    ...others.map(switchTo),
  ]);
}

/** @param {User} user */
function rename(user) {
  const question = {
    title: "Change my name",
    label: "Name",
    verb: "Save",
    input: { initial: user.welcome?.name },
  };
  const sayFixed = () =>
    notify(`The host has named you ${user.welcome?.name}, and only the host can change that.`);
  if (user.welcome?.name_fixed) return sayFixed();
  openPrompt(question, async (name) => {
    const reply = await user.ask({ type: "hello", protocol: 1, name });
    if (user.welcome?.name_fixed) sayFixed();
    return reply !== null;
  });
}

/** @param {User} user */
function signInAsNew(user) {
  openPrompt({ title: "Be someone new", label: "Name", verb: "Play as them" }, (name) =>
    user.signIn({ name }),
  );
}

/** @param {User} user */
function enterTransferCode(user) {
  const label = "The code from your other device";
  openPrompt({ title: "I have a code", label, verb: "Carry on", input: VERBATIM }, (code) =>
    user.signIn({ code }),
  );
}

/** @param {User} user */
async function showTransferCode(user) {
  const reply = await user.ask({ type: "transfer" });
  if (reply?.type === "transfer_code") openTransferCode("Move to another device", reply, "you");
}

/** @type {(title: string, reply: Wire.TransferCodeMessage, who: string) => void} */
export function openTransferCode(title, reply, who) {
  const invitation = new Invitation("/", { code: reply.code });
  openDialog(title, () => [
    h("p.code", reply.code),
    invitation.qr(),
    h(
      "p",
      "Scan this there, or choose “I have a code”. In a terminal: ",
      h("code.command", `turnhall transfer ${reply.code}`),
    ),
    h(
      "p.secondary",
      `It works once, within ${Math.round(reply.ms_left / 60_000)} minutes. Whoever uses it can play as ${who}.`,
    ),
  ]);
}
