// What a bowler should change after a ball, in plain words beside the bowler's terms.

import { boardAt, boardOf, describeHit } from "./aim.js";

/** The middles of the two pockets, as boards. */
const POCKETS = { right: 17.5, left: 22.5 };
/** An aim that is off by fewer boards than this needs no change, and by more than the next, a large one. */
const GOOD_BOARDS = 0.9;
const FAR_BOARDS = 2.5;

/** @param {number} boards It is positive for a ball that went left. */
const correction = (boards) =>
  `${Math.abs(boards) < FAR_BOARDS ? "a little" : "well"} to the ${boards > 0 ? "right" : "left"}`;

/** The error of the release is left out of the advice, since the next one will be another.
 * @type {(guide: Wire.LaneGuide, delivery: Wire.Delivery, asked?: Wire.Throw) => string} */
export function adviseOnFirstBall(guide, { entry_board, throw: thrown }, asked = thrown) {
  const [expected, aimed] = [thrown, asked].map((it) => boardAt(guide, it, guide.pins[0][1]));
  if (entry_board === null)
    return `Your first ball: in the gutter. Aim ${correction(4 * (expected - 20))}.`;
  const playsLeft = Math.abs(asked.spin) < 0.08 ? aimed > 20 : asked.spin < 0;
  const off = entry_board - POCKETS[playsLeft ? "left" : "right"];
  const hit = describeHit(entry_board, playsLeft ? -1 : 1);
  if (hit === "pocket") return "Your first ball: in the pocket. Keep that line for a full rack.";
  const ofAim = off - (expected - aimed);
  const advice =
    Math.abs(ofAim) < GOOD_BOARDS
      ? "The hand slipped: keep your aim."
      : `At a full rack, aim ${correction(ofAim)}.`;
  return `Your first ball: ${hit}, ${Math.abs(off).toFixed(1)} boards ${off > 0 ? "left" : "right"}. ${advice}`;
}

/** It follows the sentence on a ball that missed every pin of a spare.
 * @type {(guide: Wire.LaneGuide, ball: Wire.LastBall) => string} */
export function adviseOnSpare(guide, { before, pins, delivery }) {
  if (pins > 0 || !delivery || !before || before.length === 10) return "";
  const [x, y] = guide.pins[before[0] - 1];
  const off = (delivery.entry_board ?? boardAt(guide, delivery.throw, y)) - boardOf(guide, x);
  return ` Aim more to the ${off > 0 ? "right" : "left"}.`;
}
