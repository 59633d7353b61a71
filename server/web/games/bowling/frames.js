// The parts of the classic sheet: ten boxes of marks over running totals, and what stands beside them.

import { button } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { joined, range } from "../../ui/text.js";
import { scoreOf, viewOf } from "./view.js";
/** @import { VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */

/** @type {Record<string, string | undefined>} */
const SPOKEN = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

export const frameNumbers = () =>
  h(
    "div.frames.numbers",
    { "aria-hidden": true },
    range(1, 10).map((frame) => h("span", frame)),
  );

/** Gives the seats as they bowl. A long list may be cut off, so at the end the winner comes first.
 * @param {RoomState} state */
export function lineup(state) {
  const [{ outcome, seats }, { sheets }] = [state.room, viewOf(state)];
  const isRanked = outcome && (sheets.length > 3 || seats.some((it) => it.resigned));
  return [...sheets.keys()].sort(isRanked ? state.byPlace : () => 0);
}

/** @type {(state: RoomState, seat: number, isBrief?: boolean) => string} */
export function notesOn(state, seat, isBrief = false) {
  const { sheets, up } = viewOf(state);
  const { next, handicap, away, gone, out, kept, best_possible } = sheets[seat];
  const isLive = up !== null && next && !out;
  const stop =
    state.forfeitNote(seat) ?? (gone ? "gone" : !isBrief && kept !== undefined && "unfinished");
  const outlook = isLive && (away ? "away" : !isBrief && `max ${best_possible + handicap}`);
  // The big screen puts this under the total, where a bare `+20` would seem to be on top of that.
  const scratch = isBrief ? scoreOf(sheets[seat]) - handicap : "";
  return joined([stop, handicap > 0 && `${scratch}+${handicap}`, outlook]);
}

/** If `correct` is given, a frame can be tapped.
 * @type {(state: RoomState, seat: number, isUp: boolean, correct?: (frame: number) => void) => VNode} */
export function frames(state, seat, isUp, correct) {
  const sheet = viewOf(state).sheets[seat];
  /** @param {number} number */
  const box = (number) => {
    const frame = sheet.frames[number - 1];
    const balls = frame?.balls ?? [];
    const spoken = balls.map(
      ({ mark, split }) => `${SPOKEN[mark] ?? mark}${split ? " split" : ""}`,
    );
    const label = `${state.name(seat)}, frame ${number}: ${joined([...spoken, frame?.total != null && `total ${frame.total}`], ", ")}`;
    const marks = balls.map(({ mark, split }) =>
      h("b", { class: classes({ split, clear: "X/".includes(mark) }) }, mark),
    );
    const isStrike = number < 10 && balls[0]?.mark === "X";
    const inside = [
      h("span.marks", { class: isStrike && "strike", "aria-hidden": true }, marks),
      h("span.running-total", { "aria-hidden": true }, frame?.total),
      frame && h("span.visually-hidden", correct && "Correct ", label),
    ];
    const style = { class: classes({ box: true, next: isUp && sheet.next?.frame === number }) };
    return correct && frame
      ? button(inside, () => correct(number), style)
      : h("div", style, inside);
  };
  return h("div.frames", range(1, 10).map(box));
}
