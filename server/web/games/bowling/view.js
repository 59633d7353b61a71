// Reading a view of bowling, and saying what changed in it.

import { h } from "../../ui/dom.js";
import { joined, plural, range } from "../../ui/text.js";
/** @import { RoomState } from "../state.js" */

export const RACK = range(1, 10);
/** The back row comes first. */
const ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** @param {(pin: number) => import("../../ui/dom.js").VNode} draw */
export const pinRows = (draw) => ROWS.map((pins) => h("div", pins.map(draw)));

/** @param {RoomState} state */
export const viewOf = (state) => /** @type {Wire.BowlingView} */ (state.room.view);

/** The handicap counts towards a bowler's place. @param {Wire.SheetView} sheet */
export const scoreOf = (sheet) => (sheet.kept ?? sheet.total) + sheet.handicap;

/** Writes a frame as it would be typed. @param {Wire.FrameView | undefined} frame */
export const notation = (frame) =>
  (frame?.balls ?? []).map(({ mark, split }) => (split ? `(${mark})` : mark)).join("");

/** @param {Wire.SheetView | undefined} sheet */
const ballsOf = (sheet) => sheet?.frames.flatMap(({ balls }) => balls) ?? [];

/** @type {(before: Wire.BowlingView, view: Wire.BowlingView) => Wire.LastBall | null} */
export function ballBetween(before, { last, sheets }) {
  // A ball that a correction wrote has used no turn.
  const isNew =
    last?.turn && last.turn !== before.last?.turn && sheets.length >= before.sheets.length;
  return isNew && ballsOf(sheets[last.seat]).length > ballsOf(before.sheets[last.seat]).length
    ? last
    : null;
}

/** @type {(view: Wire.BowlingView, ball: Wire.LastBall) => boolean} */
export const isSplit = (view, ball) => Boolean(ballsOf(view.sheets[ball.seat]).at(-1)?.split);

/** @type {(state: RoomState, ball: Wire.LastBall) => string} */
export function describeBall(state, ball) {
  const leave =
    ball.standing &&
    `, leaving the ${ball.standing.join("-")}${isSplit(viewOf(state), ball) ? " split" : ""}`;
  /** @type {Record<string, string | undefined>} */
  const marks = { X: "bowled a strike!", "/": "made the spare!", "-": "missed.", F: "fouled." };
  const what = ball.timed_out
    ? "ran out of time."
    : (marks[ball.mark] ?? `felled ${plural(ball.pins, "pin")}${leave ?? ""}.`);
  return `${state.shortName(ball.seat)} ${what}`;
}

/** @type {(before: RoomState, state: RoomState) => string} */
export function describeMove(before, state) {
  const [old, view] = [viewOf(before), viewOf(state)];
  if (view.sheets.length < old.sheets.length) return "A guest was taken off the sheet.";
  const ball = ballBetween(old, view);
  if (ball) return describeBall(state, ball);
  const changes = old.sheets.flatMap((was, seat) => {
    const [sheet, name] = [view.sheets[seat], state.shortName(seat)];
    const frames = RACK.filter(
      (frame) => notation(was.frames[frame - 1]) !== notation(sheet.frames[frame - 1]),
    );
    return [
      ...frames.map(
        (frame) =>
          `${name}’s frame ${frame} is now ${notation(sheet.frames[frame - 1]) || "empty"}.`,
      ),
      was.handicap !== sheet.handicap && `${name}’s handicap is now ${sheet.handicap}.`,
      presence(was) !== presence(sheet) && `${name} ${presence(sheet)}.`,
    ];
  });
  const [wasEnded, isEnded] = [before, state].map((it) => it.room.outcome?.reason === "unfinished");
  return (
    joined(changes, " ") ||
    (wasEnded === isEnded ? "" : `The game ${isEnded ? "was ended" : "goes on"}.`)
  );
}

/** @param {Wire.SheetView} sheet */
const presence = ({ gone, away }) =>
  gone ? "has gone home" : away ? "is away" : "is bowling again";

/** Names whoever made an entry. A guest's seat stands for a host who does not bowl.
 * @type {(state: RoomState, seat?: number) => string} */
export function scorerName(state, seat) {
  if (seat === undefined) return "";
  if (state.holds(seat)) return "you";
  return `${state.shortName(seat)}${state.room.seats[seat]?.guest ? "’s host" : ""}`;
}
