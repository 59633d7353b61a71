// Bowling's board: the sheets, with the lane or the scorekeeper's keypad.

import { h } from "../../ui/dom.js";
import { describeArrival } from "./aim.js";
import { Keypad } from "./keypad.js";
import { Lane } from "./lane.js";
import { monitor } from "./monitor.js";
import { Roll } from "./roll.js";
import { sheets } from "./sheet.js";
import { describeBall, describeMove, viewOf } from "./view.js";
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

export class BowlingBoard {
  #lane = new Lane();
  #keypad = new Keypad();
  #lastMove = "";
  /** Bowlers adjust by where their last first ball arrived, so it is kept by seat. @type {string[]} */
  #arrivals = [];
  #isBigScreen;

  constructor(isBigScreen = false) {
    this.#isBigScreen = isBigScreen;
  }

  /** @type {(state: RoomState, before?: RoomState) => void} */
  show(state, before) {
    const view = viewOf(state);
    if (!view) return;
    const { last } = view;
    const move = before ? describeMove(before, state) : last && describeBall(state, last);
    if (move) [this.#lastMove, this.#keypad] = [move, new Keypad()];
    if (last?.delivery && last.before?.length === 10)
      this.#arrivals[last.seat] = describeArrival(last.delivery);
    this.#lane.show(state);
  }

  /** @type {(shown: RoomState, next: RoomState) => number} */
  animationMs(shown, next) {
    return viewOf(shown) ? (Roll.between(viewOf(shown), viewOf(next))?.ms ?? 0) : 0;
  }

  /** @type {(key: string, context: BoardContext) => boolean} */
  onKey(key, context) {
    const view = viewOf(context.state);
    return Boolean(view && (view.lane ? this.#lane : this.#keypad).onKey(key, context));
  }

  /** @param {BoardContext} context */
  view(context) {
    const { state, animation } = context;
    const view = viewOf(state);
    const keypad = !view.lane && state.isSeated ? this.#keypad : null;
    const own = state.ownTurn && this.#arrivals[state.ownTurn.seat];
    return h(
      "div.bowling",
      { class: `${view.mode} ${state.room.phase}` },
      this.#isBigScreen ? monitor(state) : sheets(context, keypad),
      view.lane ? this.#lane.picture(context, view.lane) : keypad?.view(context),
      h(
        "p.last-ball",
        !animation && [
          h("strong.ellipsis", this.#lastMove),
          own && h("span.secondary.ellipsis", `Your first ball: ${own}`),
        ],
      ),
      view.lane && this.#lane.controls(context),
    );
  }
}
