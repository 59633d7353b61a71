// What can be done about a guest: putting their name right, and taking them out of the room.

import { openChoices, openPrompt } from "../ui/controls.js";
import { shortName } from "../ui/text.js";
/** @import { Choice } from "../ui/controls.js" */
/** @import { RoomState } from "./state.js" */

/**
 * @param {RoomState} state
 * @param {Pick<Wire.Seat, "name" | "player" | "guest_id">} seat
 * @param {(request: Wire.Request) => Promise<boolean>} ask
 * @returns {[rename: Choice, remove: Choice]}
 */
export function guestChoices(state, { name, player, guest_id: guest }, ask) {
  if (!guest || !(state.isInCharge || player === state.player)) return [false, false];
  const { keepsScore, room } = state;
  const rename = () =>
    openPrompt(
      {
        title: `Rename ${shortName(name)}`,
        label: "Their name",
        verb: "Save",
        input: { initial: name },
      },
      (name) => ask({ type: "rename_guest", guest, name }),
    );
  const remove = () => ask({ type: "remove_guest", guest });
  const takeOff = () =>
    openChoices(`Take ${shortName(name)} off, with all their balls in this game?`, [
      ["No, they stay", () => {}],
      ["Yes, take them off", remove],
    ]);
  return [
    (keepsScore || room.phase !== "finished") && ["Rename them", rename],
    room.phase === "playing"
      ? keepsScore && ["Take them off the sheet", takeOff]
      : ["Free this seat", remove],
  ];
}
