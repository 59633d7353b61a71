// What a scene's cells show and say.

import { h } from "../../ui/dom.js";
import { joined } from "../../ui/text.js";
/** @import { VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */

/** Seats differ by these, and not by colour alone. */
const SYMBOLS = [..."●▲■◆★✚▼◐"];

/** @param {number} seat */
export const symbolOf = (seat) => SYMBOLS[seat] ?? String(seat + 1);

/** @param {RoomState} state */
export const sceneOf = (state) => state.room.scene ?? [];

/** @type {(part?: Wire.ScenePart) => Wire.SceneCell[]} */
export const cellsOf = (part) => (part && "cells" in part ? part.cells : []);

/** @param {RoomState} state */
export const hasPieces = (state) =>
  sceneOf(state)
    .flatMap(cellsOf)
    .some(({ seat }) => seat !== undefined);

/** A seat's disc, with its symbol in the middle or, beside some text, in a corner.
 * @type {(seat: number, text?: string) => VNode} */
export function piece(seat, text) {
  const hasText = Boolean(text) && text !== "●";
  return h(
    `span.disc.seat-${seat % SYMBOLS.length}`,
    {
      key: `${seat} ${text}`,
      class: hasText && "lettered",
      "data-symbol": symbolOf(seat),
      "aria-hidden": true,
    },
    hasText && text,
  );
}

/** A change of key eases the new content in. @param {Wire.SceneCell} cell */
export const contentOf = ({ text, seat }) =>
  seat === undefined ? h("span", { key: text }, text) : piece(seat, text);

/** @type {(state: RoomState, part: Wire.ScenePart, at: number) => string} */
export function describeCell(state, part, at) {
  const { label, text, seat, marked } = cellsOf(part)[at];
  const columns = part.type === "grid" ? part.columns : 0;
  const place = columns > 0 && `column ${1 + (at % columns)}, row ${1 + Math.floor(at / columns)}`;
  const owner = seat !== undefined && state.name(seat);
  const what = label ?? (joined([place, text !== "●" && text], ", ") || (owner ? "" : "blank"));
  return joined([what, owner, marked && columns > 0 && "marked"], ", ");
}

/** @type {(state: RoomState, part: {text: string, seat?: number | null}) => string} */
export const sentenceOf = (state, { text, seat }) =>
  seat == null ? text : `${state.shortName(seat)} ${text}`;
