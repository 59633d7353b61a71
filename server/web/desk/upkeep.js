// What the host does now and then: taking a backup, and opening or locking the desk on a device.

import { button, openChoices } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { Invitation } from "../ui/invitation.js";
import { notify, openDialog, redraw } from "../ui/shell.js";
import { admin, backup, endSession, orNotice } from "./admin.js";
/** @import { Child } from "../ui/dom.js" */
/** @import { JoinLink, Overview } from "./admin.js" */

let isBackingUp = false;

/** @type {(overview: Overview, chosen: JoinLink | undefined) => Child} */
export const upkeep = ({ backups }, chosen) =>
  h(
    "div.actions",
    backups &&
      button(isBackingUp ? "Backing up…" : "Download a backup", backUp, { off: isBackingUp }),
    chosen && button("Open the desk on my phone", warnOfPhoneLink),
    button("Lock the desk", lock),
  );

async function backUp() {
  isBackingUp = true;
  redraw();
  const file = await orNotice(backup());
  isBackingUp = false;
  if (!file) return;
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const name = `turnhall-${local.toISOString().slice(0, 16).replace(/[T:]/g, "-")}.db`;
  download(file, name);
  notify(`The backup is ${name}, among your downloads.`);
}

function warnOfPhoneLink() {
  openChoices("Whoever scans the next code becomes the host", [
    ["This screen is not on the projector: show it", showPhoneLink],
  ]);
}

async function showPhoneLink() {
  /** @type {{key: string} | undefined} */
  const reply = await orNotice(admin({ type: "desk_key" }));
  if (!reply) return;
  const invitation = new Invitation("/host", { key: reply.key });
  openDialog("Scan this with your phone", () => [
    invitation.qr(),
    invitation.linkField(),
    h("p.secondary", "It works once, within an hour."),
  ]);
}

function lock() {
  openChoices("Lock the desk? You will need a new link to get back in.", [
    ["Lock it in this browser", endSession],
  ]);
}
