// How far everyone is with the hand. In a replay, that includes their words.

import { h } from "../../ui/dom.js";
import { plural } from "../../ui/text.js";
import { finishedCount, viewOf, withScores } from "./view.js";
/** @import { Child } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */

/** In a crowd it names only those who are still playing, and only to someone who waits for them.
 * @type {(state: RoomState) => Child} */
export function progress(state) {
  const { progress, spelled } = viewOf(state);
  if (spelled) return spelledSoFar(state, spelled);
  const items = progress.map(
    ({ words, done }, seat) =>
      !(state.isCrowd && (done || state.ownTurn)) &&
      h(
        "li.inline",
        { class: done && "done" },
        h("span.ellipsis", state.name(seat)),
        h("span", state.forfeitNote(seat) ?? (done ? "done" : plural(words, "word"))),
      ),
  );
  return (
    progress.length > 1 && [
      state.isCrowd && h("p.sum", finishedCount(state)),
      items.some(Boolean) && h("ul.progress.wrap", { "aria-label": "How far everyone is" }, items),
    ]
  );
}

/** @type {(state: RoomState, spelled: Wire.Word[][]) => Child} */
function spelledSoFar(state, spelled) {
  const { progress } = viewOf(state);
  const rows = spelled.map(
    (words, seat) =>
      (!state.isCrowd || words.length > 0) &&
      h(
        "tr",
        h("th", { scope: "row" }, h("span.ellipsis", state.name(seat))),
        h("td", withScores(words)),
        h("td.secondary", progress[seat].done && "done"),
      ),
  );
  return rows.some(Boolean) && h("section.reveal.card", h("table", h("tbody", rows)));
}
