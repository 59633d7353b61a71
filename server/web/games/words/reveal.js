// A finished round: what everyone made of the hand, and the best that it allowed.

import { table } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { hashed, joined } from "../../ui/text.js";
import { topOf, viewOf, withScores } from "./view.js";
/** @import { Child, VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */

const TOP = 3;

/** Shows every player's words. @type {(state: RoomState, index: number, withBest: boolean) => VNode} */
export function reveal(state, index, withBest) {
  const rounds = viewOf(state).finished.slice(0, index + 1);
  const { plays, best } = rounds[index];
  // The last table is the standings, in which someone who is out comes after those who stayed.
  const isLast = rounds.length === viewOf(state).finished.length;
  const totals = plays.map((_, seat) => rounds.reduce((sum, it) => sum + it.plays[seat].score, 0));
  const rows = [...plays.keys()]
    .sort((a, b) => (isLast && state.byPlace(a, b)) || totals[b] - totals[a])
    .map((seat) => {
      const place = isLast && plays.length > 2 && `${state.places[seat]}. `;
      const who = person(state, seat, place, isLast && state.forfeitNote(seat));
      return row(who, plays[seat], state.holds(seat) && "own", h("td", totals[seat]));
    });
  const last = withBest && row("Best possible", best, "best", h("td"));
  return card(state, index, table(["Player", "Words", "Score", "Total"], rows, last));
}

/** Shows the last round as one of a crowd needs it: their own words, the best, and the top few.
 * @type {(state: RoomState) => VNode} */
export function summary(state) {
  const { finished } = viewOf(state);
  const [round, own] = [finished[finished.length - 1], state.own[0]?.index];
  const top = topOf(round, TOP).map(({ seat, others }) =>
    row([h("span.ellipsis", state.name(seat)), h("span.secondary", others)], round.plays[seat]),
  );
  const title = h("tr.secondary", h("th", { colspan: 3 }, "Top of this round"));
  const rows = h(
    "tbody",
    round.plays[own] && row("You", round.plays[own], "own"),
    row("Best possible", round.best, "best"),
    top.length > 0 && [title, ...top],
  );
  return card(state, finished.length - 1, h("table", rows));
}

/** @type {(state: RoomState, index: number, table: VNode) => VNode} */
function card(state, index, table) {
  const hand = h("span.dealt", viewOf(state).finished[index].hand);
  const heading = h("div.heading", h("h2", `Round ${index + 1}`), hand);
  return h("section.reveal.card", { key: index }, heading, table);
}

/** @type {(state: RoomState, seat: number, lead: string | false, note: unknown) => Child} */
function person(state, seat, lead, note) {
  const { name, tag } = state.room.seats[seat];
  return [h("span.two-lines", lead, name), h("span.secondary", joined([hashed(tag), note]))];
}

/** @type {(who: Child, play: Wire.WordsSequence, style?: string | false, total?: VNode) => VNode} */
function row(who, { words, score, timed_out }, style, total) {
  const note = words.length ? "" : timed_out ? "out of time" : "none";
  return h(
    "tr",
    { class: style },
    h("th", { scope: "row" }, who),
    h("td", withScores(words), h("span.secondary", note)),
    h("td", score),
    total,
  );
}
