// What a room's owner can do about someone else.

import { openChoices } from "../ui/controls.js";
/** @import { User } from "../account/user.js" */
/** @import { RoomState } from "../games/state.js" */

/**
 * A person is a seat, or the speaker of a chat line.
 * @typedef {{name: string, player: string | null, index?: number, guest?: boolean}} Person
 * @typedef {(person: Person) => (() => void) | false} Manage
 */

/**
 * @param {User} user
 * @param {RoomState} state
 * @param {Person} person
 * @returns {(() => void) | false} The function opens the choices, if there are any.
 */
export function moderation(user, { isOwner, room }, { name, player, index, guest }) {
  const mayFree = index !== undefined && room.phase !== "playing";
  const other = !guest && player !== user.player && player;
  if (!isOwner || !(mayFree || other)) return false;
  const shouldMute = !room.muted?.includes(other || "");
  /** @param {string} player */
  const remove = (player) =>
    openChoices(`Remove ${name} for good?`, [
      ["No, they stay", () => {}],
      ["Yes, remove them", () => user.ask({ type: "remove", player })],
    ]);
  return () =>
    openChoices(name, [
      mayFree && ["Free this seat", () => user.ask({ type: "free_seat", seat: index })],
      !!other && [
        shouldMute ? "Mute" : "Unmute",
        () => user.ask({ type: "mute", player: other, muted: shouldMute }),
      ],
      !!other && ["Remove from the room", () => remove(other)],
    ]);
}
