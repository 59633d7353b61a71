// Bowling's board: the sheets, with the lane or the scorekeeper's keypad.

import { h } from "../../ui/dom.js";
import { adviseOnFirstBall, adviseOnSpare } from "./advice.js";
import { Keypad } from "./keypad.js";
import { Lane } from "./lane.js";
import { monitor } from "./monitor.js";
import { Roll } from "./roll.js";
import { sheets } from "./sheet.js";
import { describeBall, describeMove, scorerName, viewOf } from "./view.js";
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

export class BowlingBoard {
  #lane = new Lane();
  #keypad = new Keypad();
  /** The latest move, and who entered it or what its bowler should learn from it. */
  #news = ["", ""];
  /** Bowlers adjust by how their last first ball went, so that is kept by seat. @type {string[]} */
  #advice = [];
  #isBigScreen;

  constructor(isBigScreen = false) {
    this.#isBigScreen = isBigScreen;
  }

  /** @type {(state: RoomState, before?: RoomState) => void} */
  show(state, before) {
    const view = viewOf(state);
    if (!view) return;
    const { last, lane, changed_by } = view;
    const move = before ? describeMove(before, state) : last && describeBall(state, last);
    const scorer = scorerName(state, before ? changed_by : last?.by);
    const spare = lane && last && state.holds(last.seat) ? adviseOnSpare(lane.guide, last) : "";
    if (move) this.#news = [move + spare, scorer && `Entered by ${scorer}`];
    if (lane && last?.delivery && last.before?.length === 10)
      this.#advice[last.seat] = adviseOnFirstBall(
        lane.guide,
        last.delivery,
        view.sheets[last.seat].line,
      );
    if (before) this.#keypad.show(state, before);
    this.#lane.show(state);
  }

  /** @type {(shown: RoomState, next: RoomState) => number} */
  animationMs(shown, next) {
    return viewOf(shown) ? (Roll.between(shown, next)?.ms ?? 0) : 0;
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
    const advice = this.#advice[state.ownTurn?.seat ?? state.own[0]?.index ?? -1];
    const [move, scorer] = this.#news;
    const detail = this.#isBigScreen ? "" : scorer || (state.isPlaying && advice);
    return h(
      "div.bowling",
      { class: `${view.mode} ${state.room.phase}` },
      this.#isBigScreen ? monitor(state) : sheets(context, keypad),
      h(
        "div.last-ball",
        h("p", !animation && [h("strong.ellipsis", move), h("span.secondary", detail)]),
        keypad?.undoButton(context),
      ),
      view.lane ? this.#lane.picture(context, view.lane) : keypad?.view(context),
      view.lane && this.#lane.controls(context),
    );
  }
}
