// The scorekeeper's dialogs about one bowler: a ball out of order, an absence, a handicap or a name.

import { field, openChoices, selectAll, stackedForm } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { openDialog } from "../../ui/shell.js";
import { guestChoices } from "../guests.js";
import { save } from "./amend.js";
import { viewOf } from "./view.js";
/** @import { BoardContext } from "../types.js" */
/** @import { Keypad } from "./keypad.js" */

/** @type {(context: BoardContext, seat: number, keypad: Keypad) => void} */
export function openBowler(context, seat, keypad) {
  const { state, send } = context;
  const { sheets, up } = viewOf(state);
  const { away, gone, out, next } = sheets[seat];
  const isBowling = up !== null && next !== null && !out;
  openChoices(state.name(seat), [
    isBowling && ["Enter their ball next", () => keypad.selectBowler(seat)],
    isBowling && !away && ["They are away: skip them", () => save(context, seat, { away: true })],
    ((isBowling && away) || Boolean(gone)) && [
      "They are back",
      () => save(context, seat, gone ? { gone: false } : { away: false }),
    ],
    !out && ["They have gone home", () => save(context, seat, { gone: true })],
    ["Set a handicap", () => openHandicap(context, seat)],
    ...(state.room.seats[seat].left
      ? []
      : guestChoices(state, state.room.seats[seat], (request) => send(() => request))),
  ]);
}

/** @type {(context: BoardContext, seat: number) => void} */
function openHandicap(context, seat) {
  /** @type {(label: string, name: string, initial?: number) => import("../../ui/dom.js").VNode} */
  const number = (label, name, initial) => {
    const range = { min: 0, max: 300, step: name === "average" && "any" };
    return field(label, {
      name,
      initial,
      type: "number",
      required: false,
      onfocus: selectAll,
      ...range,
    });
  };
  const { handicap } = viewOf(context.state).sheets[seat];
  openDialog(`Handicap for ${context.state.name(seat)}`, () =>
    stackedForm(
      { verb: "Save" },
      ({ pins, average, basis, percent }) =>
        save(
          context,
          seat,
          average
            ? {
                average: Number(average),
                basis: Number(basis || 230),
                percent: Number(percent || 90),
              }
            : { handicap: Number(pins) },
        ),
      h(
        "div.settings",
        number("Pins to add", "pins", handicap || undefined),
        number("Or their average", "average"),
        number("Basis", "basis", 230),
        number("Percent", "percent", 90),
      ),
    ),
  );
}
