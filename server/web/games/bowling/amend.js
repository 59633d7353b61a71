// Sending the scorekeeper's changes, and those that concern the whole game.

import { openChoices } from "../../ui/controls.js";
import { closeDialog, notify } from "../../ui/shell.js";
import { viewOf } from "./view.js";
/** @import { Choice } from "../../ui/controls.js" */
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

/** @type {(state: RoomState, seat: number, change: Wire.BowlingChange) => Wire.AmendRequest} */
export const amend = ({ room }, seat, change) => ({
  type: "amend",
  match: room.match ?? "",
  seat,
  change,
});

/** Sends a change from a dialog, for the bowler and the game that it was opened on.
 * @type {(context: BoardContext, seat: number, change: Wire.BowlingChange) => Promise<void>} */
export async function save({ send, state: opened }, seat, change) {
  /** @param {Wire.Seat} it */
  const who = (it) => it.guest_id ?? it.player;
  const isSaved = await send((state) => {
    // A bowler moves up when one above is taken off the sheet.
    const now = state.room.seats.findIndex((it) => who(it) === who(opened.room.seats[seat]));
    if (now >= 0 && state.room.match === opened.room.match) return amend(state, now, change);
    notify("Not saved: that sheet is no longer open.");
    return null;
  });
  if (isSaved) closeDialog();
}

/** @type {(context: BoardContext) => Choice} */
export function endChoice(context) {
  const { state } = context;
  const ask = () =>
    openChoices(
      "End the game now? Scores so far, with any handicap, count for places and not for averages.",
      [
        ["No, bowl on", () => {}],
        ["Yes, end it", () => save(context, state.own[0]?.index ?? 0, { end: true })],
      ],
    );
  return (
    state.keepsScore &&
    state.room.phase === "playing" &&
    (state.isSeated || state.isOwner) && ["End the game", ask]
  );
}

/** @type {(context: BoardContext) => Choice} */
export function goneChoice(context) {
  const { state } = context;
  const own = state.own.find(
    ({ guest, index }) => !guest && viewOf(state)?.sheets[index]?.out === undefined,
  );
  return (
    state.keepsScore &&
    state.isPlaying &&
    own !== undefined && ["I am going home", () => save(context, own.index, { gone: true })]
  );
}
