// A name in a box of fixed size, as on the big screen.

import { h } from "../ui/dom.js";
import { hashed } from "../ui/text.js";
/** @import { RoomState } from "./state.js" */

/** A name that is wider than this many ordinary letters is set smaller, on two lines. */
const ONE_LINE = 10;

/** Only the name is ever cut short, and never the tag that tells it from another.
 * @type {(state: RoomState, seat: number) => import("../ui/dom.js").VNode} */
export function fittedName({ room }, seat) {
  const { name, tag } = room.seats[seat];
  const wide = name.match(/[\p{Lu}\p{Lo}mw]/gu) ?? [];
  const isLong = name.length + wide.length / 2 + (tag?.length ?? 0) > ONE_LINE;
  return h(
    "span.name",
    { class: isLong && "long" },
    h("span", name),
    tag && h("small", hashed(tag)),
  );
}
