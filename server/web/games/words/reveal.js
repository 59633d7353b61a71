// A finished round: what everyone made of the hand, and the best that it allowed.

import { table } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { hashed, joined } from "../../ui/text.js";
import { viewOf } from "./view.js";
/** @import { VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */

/** @type {(state: RoomState, index: number, withBest: boolean) => VNode} */
export function reveal(state, index, withBest) {
  const rounds = viewOf(state).finished.slice(0, index + 1);
  const { hand, plays, best } = rounds[index];
  // The last table is the result, in which someone who is out comes after those who stayed.
  const isLast = rounds.length === viewOf(state).finished.length;
  const rows = plays
    .map((play, seat) => ({
      play,
      seat,
      total: rounds.reduce((sum, round) => sum + round.plays[seat].score, 0),
    }))
    .sort((a, b) => (isLast && state.byPlace(a.seat, b.seat)) || b.total - a.total)
    .map(({ play, seat, total }) =>
      row(
        state.room.seats[seat].name,
        play,
        total,
        state.holds(seat) && "own",
        joined([hashed(state.room.seats[seat].tag), isLast && state.forfeitNote(seat)]),
      ),
    );
  return h(
    "section.reveal.card",
    { key: index },
    h("div.heading", h("h2", `Round ${index + 1}`), h("span.dealt", hand)),
    table(["Player", "Words", "Score", "Total"], rows, withBest && row("Best", best, "", "best")),
  );
}

/** @type {(name: string, play: Wire.WordsSequence, total: number | string, style: string | false, aside?: string) => VNode} */
function row(name, { words, score, timed_out }, total, style, aside) {
  const spelled = words.map(({ word }) => word).join(", ");
  const note = timed_out ? " (out of time)" : !spelled && "none";
  return h(
    "tr",
    { class: style },
    h("th", { scope: "row" }, h("span.ellipsis", name), h("span.secondary", aside)),
    h("td", spelled, h("span.secondary", note)),
    h("td", score),
    h("td", total),
  );
}
