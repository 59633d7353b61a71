// The scorekeeper's dialogs: writing a frame again, and a bowler's handicap or absence.

import {
  VERBATIM,
  button,
  field,
  form,
  openChoices,
  selectAll,
  stackedForm,
  withValue,
} from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { closeDialog, openDialog, redraw } from "../../ui/shell.js";
import { notation, viewOf } from "./view.js";
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */
/** @import { Keypad } from "./keypad.js" */

/** @type {(state: RoomState, seat: number, change: Wire.BowlingChange) => Wire.AmendRequest} */
export const amend = ({ room }, seat, change) => ({
  type: "amend",
  match: room.match ?? "",
  seat,
  change,
});

/** @type {(context: BoardContext, seat: number, change: Wire.BowlingChange) => Promise<void>} */
async function save({ send, state }, seat, change) {
  if (await send(() => amend(state, seat, change))) closeDialog();
}

/** @type {(context: BoardContext, seat: number, frame: number) => void} */
export function openFrame(context, seat, frame) {
  const was = notation(viewOf(context.state).sheets[seat].frames[frame - 1]);
  let balls = was;
  let isUntouched = true;
  /** @param {string} text */
  const write = (text) => {
    [balls, isUntouched] = [text, false];
    redraw();
  };
  const keys = [..."123456789-/XF"].map((mark) =>
    button(mark, () => write((isUntouched ? "" : balls) + mark)),
  );
  const erase = button("⌫", () => write(balls.replace(/\(.\)$|.$/, "")), {
    "aria-label": "Delete a ball",
  });
  openDialog(`${context.state.name(seat)}, frame ${frame}`, () =>
    stackedForm(
      { verb: "Save" },
      () => save(context, seat, { frame, balls }),
      // The keys below stand in for a phone's own keyboard, which would cover them.
      field(`It reads ${was}. It should read`, {
        ...VERBATIM,
        required: false,
        inputmode: "none",
        value: balls,
        onfocus: selectAll,
        oninput: withValue(write),
      }),
      h("div.keys.wide", keys, erase),
    ),
  );
}

/** @type {(context: BoardContext, seat: number, keypad: Keypad) => void} */
export function openBowler(context, seat, keypad) {
  const { sheets, up } = viewOf(context.state);
  const { away, next } = sheets[seat];
  const isBowling = up !== null && next !== null;
  openChoices(context.state.name(seat), [
    isBowling && ["Enter their ball next", () => keypad.selectBowler(seat)],
    isBowling && [
      away ? "They are back" : "They are away: skip them",
      () => save(context, seat, { away: !away }),
    ],
    ["Set a handicap", () => openHandicap(context, seat)],
  ]);
}

/** @type {(context: BoardContext, seat: number) => void} */
function openHandicap(context, seat) {
  /** @type {(label: string, name: string, initial?: number) => import("../../ui/dom.js").VNode} */
  const number = (label, name, initial) =>
    field(label, { name, initial, type: "number", min: 0, max: 300 });
  const { handicap } = viewOf(context.state).sheets[seat];
  openDialog(`Handicap for ${context.state.name(seat)}`, () => [
    stackedForm(
      { verb: "Save" },
      ({ pins }) => save(context, seat, { handicap: Number(pins) }),
      number("Pins to add", "pins", handicap),
    ),
    form(
      ({ average, basis, percent }) =>
        save(context, seat, {
          average: Number(average),
          basis: Number(basis),
          percent: Number(percent),
        }),
      { class: "stack" },
      h(
        "div.inline",
        number("Or: average", "average"),
        number("Basis", "basis", 230),
        number("Percent", "percent", 90),
      ),
      h("button", "Work it out"),
    ),
  ]);
}
