// Where a player stands in a crowd: the top, and their own place between its neighbours.

import { h } from "../../ui/dom.js";
import { hashed, joined } from "../../ui/text.js";
import { ranked, viewOf } from "./view.js";
/** @import { VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */

const TOP = 3;
/** The top and a player's neighbours make this many rows, which a spectator gets all from the top. */
const ROWS = 6;

/** @type {(state: RoomState) => VNode} */
export function standings(state) {
  const order = ranked(state);
  const own = order.findIndex((seat) => state.holds(seat));
  const from = Math.max(TOP, Math.min(own - 1, order.length - (ROWS - TOP)));
  const rows = [...order.slice(0, TOP), ...order.slice(from, from + ROWS - TOP)].map((seat, at) =>
    h(
      "li.score-row",
      { class: joined([state.holds(seat) && "own", at === TOP && from > TOP && "after-gap"], " ") },
      h("b", state.places[seat]),
      h("span.ellipsis", state.room.seats[seat].name),
      h("span.secondary", joined([hashed(state.room.seats[seat].tag), state.forfeitNote(seat)])),
      h("strong", viewOf(state).totals[seat]),
    ),
  );
  return h("ul", rows);
}
