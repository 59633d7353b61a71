// A ball's way down the lane and the pins' fall, played from the server's trace.

import { plural } from "../../ui/text.js";
import { RACK, ballBetween, isSplit, viewOf } from "./view.js";
/** @import { RoomState } from "../state.js" */
/** @import { Scene } from "./picture.js" */

/** The settled pins and the callout stay this long before the sheet is updated. */
const HOLD_MS = 750;
/** A bot's ball is shown this much faster, since someone is waiting to bowl. */
const BOT_PACE = 3;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Roll {
  #ball;
  #trace;
  #isSplit;
  #pace;

  /** @type {(shown: RoomState, next: RoomState) => Roll | null} */
  static between(shown, next) {
    const ball = ballBetween(viewOf(shown), viewOf(next));
    const pace = ball && next.room.seats[ball.seat].bot ? BOT_PACE : 1;
    return ball?.delivery?.trace
      ? new Roll(ball, ball.delivery.trace, isSplit(viewOf(next), ball), pace)
      : null;
  }

  /**
   * @param {Wire.LastBall} ball
   * @param {Wire.Trace} trace
   * @param {boolean} isSplit
   * @param {number} pace
   */
  constructor(ball, trace, isSplit, pace) {
    this.#ball = ball;
    this.#trace = trace;
    this.#isSplit = isSplit;
    this.#pace = pace;
    /** Those who ask for less motion see only how it ended. */
    this.isStill = reducedMotion.matches;
    this.ms = (this.isStill ? 0 : trace.ms) / pace + HOLD_MS / Math.sqrt(pace);
  }

  /** @type {(elapsed: number) => Scene & {callout: string | false}} */
  at(elapsed) {
    const { ms, ball, pins } = this.#trace;
    const now = this.isStill ? ms + HOLD_MS : elapsed * this.#pace;
    const struck = pins.filter(({ path }) => path[0][0] <= now);
    const rolling = position(ball, now);
    return {
      standing: (this.#ball.before ?? RACK).filter((pin) => !struck.some((it) => it.pin === pin)),
      falling: struck.map(({ pin, path }) => ({
        pin,
        at: position(path, now),
        ms: now - path[0][0],
        direction: (path.at(-1)?.[1] ?? 0) < path[0][1] ? -1 : 1,
      })),
      trail: [...ball.filter(([time]) => time < now).map(([, x, y]) => [x, y]), rolling],
      ball: now < (ball.at(-1)?.[0] ?? 0) ? rolling : undefined,
      turn: now / 70,
      callout: now >= ms && this.#callout(),
    };
  }

  #callout() {
    const { mark, pins, delivery } = this.#ball;
    if (mark === "X" || mark === "/") return mark === "X" ? "Strike!" : "Spare!";
    if (pins === 0) return delivery?.entry_board === null ? "Gutter" : "Miss";
    return this.#isSplit ? "Split" : plural(pins, "pin");
  }
}

/** Interpolates a path, or returns its end. @type {(path: number[][], ms: number) => number[]} */
function position(path, ms) {
  const next = path.findIndex(([time]) => time > ms);
  if (next < 1) return path.at(next)?.slice(1) ?? [0, 0];
  const [[start, ...from], [end, ...to]] = [path[next - 1], path[next]];
  return from.map((value, axis) => value + ((to[axis] - value) * (ms - start)) / (end - start));
}
