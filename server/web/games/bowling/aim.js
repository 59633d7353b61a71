// Aiming by the guide that the server sends. Only the aim moves where the ball should arrive: the
// other settings change how it gets there, so trying one never sends it into the gutter.

import { RACK } from "./view.js";

const MIDDLE = 20;
/** A ball this many millimetres to the side of a pin also hits its neighbour. */
const BETWEEN_PINS = 76;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) =>
  Math.min(most, Math.max(least, Math.round(value * 100) / 100));

/** Boards count from the right. @type {(guide: Wire.LaneGuide, x: number) => number} */
export const boardOf = (guide, x) => MIDDLE - (x * 39) / guide.width;

/** @type {(guide: Wire.LaneGuide, board: number) => number} */
export const xOf = (guide, board) => ((MIDDLE - board) * guide.width) / 39;

/** Estimates which board a throw is on at a distance. @type {(guide: Wire.LaneGuide, ball: Wire.Throw, y: number) => number} */
export function boardAt(guide, { board, target, speed, spin }, y) {
  const along = Math.max(0, y - guide.hook_from) / (guide.pins[0][1] - guide.hook_from);
  const bend = guide.hook * spin * (8 / speed) ** 2 * along ** 2;
  return board + ((target - board) * y) / guide.arrows + (bend * 39) / guide.width;
}

/** Says in a bowler's words how a ball meets a full rack. @type {(board: number, spin: number) => string} */
export function describeHit(board, spin) {
  const playsLeft = Math.abs(spin) < 0.08 ? board > MIDDLE : spin < 0;
  const short = (MIDDLE - board) * (playsLeft ? -1 : 1);
  if (Math.abs(short) > 6.2) return "wide";
  if (short >= 1.5) return short > 3.5 ? "light" : "pocket";
  return short > 0.5 ? "high" : short >= -0.5 ? "on the nose" : "Brooklyn";
}

export class Aim {
  /**
   * @param {Wire.LaneGuide} guide
   * @param {Wire.SheetView} sheet
   */
  constructor(guide, sheet) {
    this.guide = guide;
    this.standing = sheet.next?.standing ?? RACK;
    /** The aim starts from the last throw at a full rack, or else from a fair one. */
    this.line = sheet.line ?? guide.opening;
    this.throw = this.line;
    this.pinX = guide.pins[this.standing[0] - 1][0];
    this.pinY = guide.pins[this.standing[0] - 1][1];
    this.reach = guide.ball_radius + guide.pin_radius;
  }

  /** Returns the board that the ball should be on when it reaches the foremost pin. */
  get arrival() {
    return boardAt(this.guide, this.throw, this.pinY - this.reach);
  }

  /** @param {Partial<Wire.Throw> & {arrival?: number}} changes */
  set({ arrival = this.arrival, ...changes }) {
    const { board, target, speed, spin } = { ...this.throw, ...changes };
    this.throw = {
      board: clamp(board, 1, 39),
      target,
      speed: clamp(speed, 4, 11),
      spin: clamp(spin, -1, 1),
    };
    const shift =
      ((clamp(arrival, 1, 39) - this.arrival) * this.guide.arrows) / (this.pinY - this.reach);
    this.throw.target = clamp(target + shift, 1, 39);
  }

  /** Aims straight across the lane at the foremost pin, on the side where the others stand. */
  lineUpSpare() {
    const centre =
      this.standing.reduce((sum, pin) => sum + this.guide.pins[pin - 1][0], 0) /
      this.standing.length;
    const edge = this.guide.width / 2 - this.guide.ball_radius;
    const arrival = boardOf(
      this.guide,
      clamp(this.pinX + clamp(centre - this.pinX, -BETWEEN_PINS, BETWEEN_PINS), -edge, edge),
    );
    this.set({ arrival, board: Math.round(MIDDLE + (MIDDLE - arrival) * 0.6), speed: 8, spin: 0 });
  }

  /** The path ends at the foremost pin, or in the gutter. @returns {[number, number][]} */
  path() {
    /** @type {[number, number][]} */
    const points = [];
    for (let step = 0; step <= 60; step++) {
      const y = ((this.pinY - this.reach) * step) / 60;
      points.push([xOf(this.guide, boardAt(this.guide, this.throw, y)), y]);
      if (Math.abs(points[step][0]) > this.guide.width / 2) break;
    }
    return points;
  }

  /** Says in a word or two where the guide expects the ball to hit. */
  get expected() {
    if (this.path().length <= 60) return "gutter";
    if (this.standing.length === 10) return describeHit(this.arrival, this.throw.spin);
    const off = xOf(this.guide, this.arrival) - this.pinX;
    const side =
      Math.abs(off) < 27
        ? "on"
        : Math.abs(off) > this.reach
          ? "past"
          : off < 0
            ? "left of"
            : "right of";
    return `${side} the ${this.standing[0]}`;
  }
}
