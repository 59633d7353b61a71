// Every bowler's frames on the big screen, in one row each, as an alley's monitor has them.

import { cssVariables, h, memoised } from "../../ui/dom.js";
import { fittedName } from "../names.js";
import { frameNumbers, frames, lineup, notesOn } from "./frames.js";
import { scoreOf, viewOf } from "./view.js";
/** @import { RoomState } from "../state.js" */

/** @type {(state: RoomState) => import("../../ui/dom.js").VNode} */
export const monitor = memoised((state) => {
  const { sheets, up } = viewOf(state);
  /** @param {number} seat */
  const row = (seat) =>
    h(
      "div.sheet",
      { class: seat === up && "up" },
      h("div.bowler", h("b", state.places[seat]), fittedName(state, seat)),
      frames(state, seat, seat === up),
      h("div.total", h("strong", scoreOf(sheets[seat])), h("span", notesOn(state, seat, true))),
    );
  return h(
    "div.monitor.card",
    { ref: cssVariables({ rows: sheets.length }) },
    h("div.numbers", frameNumbers()),
    lineup(state).map(row),
  );
});
