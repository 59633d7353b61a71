// The scorekeeper's dialogs: writing a frame again, and a bowler's handicap or absence.

import { VERBATIM, button, choose, field, form, selectAll } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { closeDialog, openDialog, redraw } from "../../ui/shell.js";
import { viewOf, written } from "./view.js";
/** @import { Stage } from "../types.js" */
/** @import { Table } from "../state.js" */
/** @import { Keypad } from "./keypad.js" */

/** @type {(table: Table, seat: number, change: Wire.BowlingChange) => Wire.AmendRequest} */
export const amend = ({ room }, seat, change) => ({
  type: "amend",
  match: room.match ?? "",
  seat,
  change,
});

/** @type {(stage: Stage, seat: number, change: Wire.BowlingChange) => Promise<void>} */
async function save({ send, table }, seat, change) {
  if (await send(() => amend(table, seat, change))) closeDialog();
}

/** @type {(stage: Stage, seat: number, frame: number) => void} */
export function openFrame(stage, seat, frame) {
  const was = written(viewOf(stage.table).sheets[seat].frames[frame - 1]);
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
  openDialog(`${stage.table.name(seat)}, frame ${frame}`, () =>
    form(
      () => save(stage, seat, { frame, balls }),
      { class: "stack" },
      // The keys below stand in for a phone's own keyboard, which would cover them.
      field(`It reads ${was}. It should read`, {
        ...VERBATIM,
        required: false,
        inputmode: "none",
        value: balls,
        onfocus: selectAll,
        oninput: ({ target }) => write(/** @type {HTMLInputElement} */ (target).value),
      }),
      h("div.keys.wide", {}, keys, erase),
      h("button.primary", {}, "Save"),
    ),
  );
}

/** @type {(stage: Stage, seat: number, keypad: Keypad) => void} */
export function openBowler(stage, seat, keypad) {
  const { sheets, up } = viewOf(stage.table);
  const { away, next } = sheets[seat];
  const isBowling = up !== null && next !== null;
  choose(stage.table.name(seat), [
    isBowling && ["Enter their ball next", () => keypad.choose(seat)],
    isBowling && [
      away ? "They are back" : "They are away: skip them",
      () => save(stage, seat, { away: !away }),
    ],
    ["Set a handicap", () => openHandicap(stage, seat)],
  ]);
}

/** @type {(stage: Stage, seat: number) => void} */
function openHandicap(stage, seat) {
  /** @type {(label: string, name: string, initial?: number) => import("../../ui/dom.js").Tag} */
  const number = (label, name, initial) =>
    field(label, { name, initial, type: "number", min: 0, max: 300 });
  const { handicap } = viewOf(stage.table).sheets[seat];
  openDialog(`Handicap for ${stage.table.name(seat)}`, () => [
    form(
      ({ pins }) => save(stage, seat, { handicap: Number(pins) }),
      { class: "stack" },
      number("Pins to add", "pins", handicap),
      h("button.primary", {}, "Save"),
    ),
    form(
      ({ average, basis, percent }) =>
        save(stage, seat, {
          average: Number(average),
          basis: Number(basis),
          percent: Number(percent),
        }),
      { class: "stack" },
      h(
        "div.inline",
        {},
        number("Or: average", "average"),
        number("Basis", "basis", 230),
        number("Percent", "percent", 90),
      ),
      h("button", {}, "Work it out"),
    ),
  ]);
}
