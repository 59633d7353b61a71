// The big screen at /screen/CODE: one room's QR code and who has come, and then its matches.

import * as identity from "../account/identity.js";
import { status } from "../room/status.js";
import { brand } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { redraw } from "../ui/shell.js";
import { arrivals, gathering } from "./gathering.js";
import { Panel } from "./panel.js";
/** @import { RoomState } from "../games/state.js" */

export class OneRoom {
  #code;
  /** @type {Panel | null} */
  #panel = null;
  #invitation;
  /** The screen asks with each of these in turn. A locked room may let this browser's player in.
   * @type {string[]} */
  #tokens = [];
  #problem = "";

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    this.#invitation = new Invitation(`/r/${code}`);
  }

  /** @param {Wire.Message} message */
  onMessage(message) {
    if (message.type !== "welcome") return;
    this.#invitation = new Invitation(`/r/${this.#code}`);
    this.#tokens = [message.token, identity.current()?.token ?? message.token];
    this.tick();
  }

  /** Asks again for a room that would not be watched, since its owner may have unlocked it. */
  tick() {
    const refusal = this.#panel?.refusal;
    if (!this.#tokens.length || (this.#panel && !refusal) || refusal?.code === "no_such_room")
      return;
    this.#problem = refusal?.message ?? "";
    this.#panel?.close();
    this.#panel = new Panel(this.#code, this.#tokens[0], redraw);
    this.#panel.isShown = true;
    this.#tokens.reverse();
  }

  close() {
    this.#panel?.close();
  }

  view() {
    const { state, refusal } = this.#panel ?? {};
    if (!state || refusal)
      return h(
        "div.hall.showing-0",
        h("section.join-info", h("h1", brand()), h("p", refusal?.message ?? this.#problem)),
      );
    if (state.room.phase === "waiting") return this.#waiting(state);
    return h("div.panels", h("h1.visually-hidden", state.game.title), this.#panel?.view());
  }

  /** @param {RoomState} state */
  #waiting(state) {
    const { code, locked, capacity } = state.room;
    const names = state.seats.map(({ index }) => state.room.seats[index]);
    const call = locked ? "The room is locked" : "Scan to join";
    return gathering(
      state.game.title,
      call,
      code,
      this.#invitation,
      arrivals(...status(state), names, capacity),
    );
  }
}
