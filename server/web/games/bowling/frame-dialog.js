// The scorekeeper's dialog for writing a frame again.

import { VERBATIM, button, field, selectAll, stackedForm, withValue } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { openDialog, redraw } from "../../ui/shell.js";
import { save } from "./amend.js";
import { notation, viewOf } from "./view.js";
/** @import { BoardContext } from "../types.js" */

/** The last count that could have left a split: a rack's first ball, with at most one ball after it. */
const LAST_FIRST_BALL = /^((?:X|(?:\(\d\)|[^X(])\/)*)(?:\(([1-8])\)|([1-8]))([^X]?)$/i;

/** @param {string} balls */
const toggleSplit = (balls) =>
  balls.replace(
    LAST_FIRST_BALL,
    (_, before, split, plain, after) => `${before}${split ?? `(${plain})`}${after}`,
  );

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
  /** A ball that is entered as it was keeps its split. @param {string} mark */
  const add = (mark) => {
    const start = isUntouched ? "" : balls;
    write(start + (was.startsWith(`${start}(${mark})`) ? `(${mark})` : mark));
  };
  const keys = [..."123456789-/XF"].map((mark) => button(mark, () => add(mark)));
  const split = button("Split", () => write(toggleSplit(balls)), { class: "word" });
  const erase = button("⌫", () => write(balls.replace(/\(.\)$|.$/, "")), {
    "aria-label": "Delete a ball",
  });
  openDialog(`${context.state.name(seat)}, frame ${frame}`, () =>
    stackedForm(
      { verb: "Save" },
      () => save(context, seat, { frame, balls, was }),
      // The keys below stand in for a phone's own keyboard, which would cover them.
      field(`It reads ${was}. It should read`, {
        ...VERBATIM,
        required: false,
        inputmode: "none",
        value: balls,
        onfocus: selectAll,
        oninput: withValue(write),
      }),
      h("div.keys.wide", keys, split, erase),
    ),
  );
}
