// The sheet on a player's page: each bowler's name and total above their frames.

import { button } from "../../ui/controls.js";
import { h, memoised } from "../../ui/dom.js";
import { openBowler } from "./bowler-dialog.js";
import { openFrame } from "./frame-dialog.js";
import { frameNumbers, frames, lineup, notesOn } from "./frames.js";
import { scoreOf, viewOf } from "./view.js";
/** @import { VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */
/** @import { Keypad } from "./keypad.js" */

/** A list is scrolled again only when the bowler, the ball or its height changes. @type {WeakMap<Element, string>} */
const scrolledTo = new WeakMap();

/**
 * @param {BoardContext} context
 * @param {Keypad | null} keypad If given, names and frames can be tapped to change them.
 */
export function sheets(context, keypad) {
  const view = viewOf(context.state);
  const up = keypad ? keypad.bowler(view) : view.up;
  /** @param {Element} list */
  const ref = (list) => {
    const place = `${up} ${view.last?.turn} ${list.clientHeight}`;
    if (scrolledTo.get(list) === place) return;
    scrolledTo.set(list, place);
    const row = list.children[up ?? 0];
    if (row instanceof HTMLElement)
      list.scrollTop = row.offsetTop + row.offsetHeight - list.clientHeight;
  };
  const rows = lineup(context.state).map((seat) => sheet(context, seat, seat === up, keypad));
  return h(
    "div.sheets.card",
    frameNumbers(),
    h("div.bowlers", { ref, tabindex: 0, role: "group", "aria-label": "Score sheet" }, rows),
  );
}

/** @type {(context: BoardContext, seat: number, isUp: boolean, keypad: Keypad | null) => VNode} */
function sheet(context, seat, isUp, keypad) {
  const { state } = context;
  const own = viewOf(state).sheets[seat];
  const head = [
    h("span.ellipsis", state.name(seat)),
    h("span.secondary", notesOn(state, seat)),
    h("strong", scoreOf(own)),
  ];
  /** @param {number} number */
  const correct = (number) => openFrame(context, seat, number);
  return h(
    "div.sheet",
    { class: isUp && "up" },
    keypad
      ? button(head, () => openBowler(context, seat, keypad), { class: "head score-row" })
      : h("div.head.score-row", head),
    keypad ? frames(state, seat, isUp, correct) : plainFrames(own, state, seat, isUp),
  );
}

/** While a ball rolls, the page is drawn for every frame of the animation, and these do not change.
 * @type {(sheet: object, state: RoomState, seat: number, isUp: boolean) => VNode} */
const plainFrames = memoised((_, state, seat, isUp) => frames(state, seat, isUp));
