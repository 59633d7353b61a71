// Touch input on the lane: a sideways drag moves the aim or the ball, and an upward swipe throws,
// with spin if it curves.

import { redraw } from "../../ui/shell.js";
import { boardOf, clamp } from "./aim.js";
/** @import { Aim } from "./aim.js" */
/** @import { Picture } from "./picture.js" */

/** These distances are fractions of the picture's height. */
const MIN_DRAG = 0.04;
const MIN_THROW = 0.22;
/** A swipe slower than this, in heights a second, leaves the speed as it was. */
const MIN_PACE = 1;
/** A swipe that drifts across the whole picture moves the aim by this many boards. */
const STEERING_BOARDS = 14;
/** A thumb's own arc bulges by up to this share of its length, and gives no spin. */
const MIN_CURVE = 0.07;
/** A swipe that bulges by this share gives full spin. */
const FULL_CURVE = 0.25;
/** No more of a swipe's points than this are kept. */
const MOST_POINTS = 500;

export class Gesture {
  /** The spin that the curve of this swipe or an earlier one gave. */
  swipedSpin;
  /** @type {[across: number, up: number][]} */
  #points = [];
  /** @type {"aim" | "stand" | "swipe" | null} */
  #kind = null;
  #from;
  #aim;
  #before;
  #picture;

  /**
   * @param {PointerEvent} event
   * @param {Aim} aim
   * @param {Picture} picture
   * @param {number} swipedSpin
   */
  constructor(event, aim, picture, swipedSpin) {
    this.swipedSpin = swipedSpin;
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    this.#aim = aim;
    this.#picture = picture;
    this.#from = { x: event.offsetX, y: event.offsetY, time: event.timeStamp };
    this.#before = { ...aim.throw, arrival: aim.arrival };
  }

  /** @param {PointerEvent} event */
  move({ offsetX, offsetY, timeStamp }) {
    const { width, height } = this.#picture;
    const [across, up] = [offsetX - this.#from.x, this.#from.y - offsetY];
    if (this.#points.length < MOST_POINTS) this.#points.push([across, up]);
    if (!this.#kind && Math.hypot(across, up) > MIN_DRAG * height) {
      const isAtBall = this.#from.y > 0.72 * height;
      this.#kind = up > Math.abs(across) ? "swipe" : isAtBall ? "stand" : "aim";
      this.#from.time = timeStamp;
    }
    const { arrival, board } = this.#before;
    const boards = boardOf(this.#aim.guide, across / this.#picture.scaleAt(0)) - 20;
    if (this.#kind === "stand") this.#aim.set({ arrival, board: Math.round(board + boards) });
    if (this.#kind === "aim") this.#aim.set({ arrival: arrival + boards });
    // A thumb never goes quite straight, so a slight drift is forgiven.
    const drift = Math.sign(across) * Math.max(0, Math.abs(across) - 0.2 * up);
    if (this.#kind === "swipe")
      this.#aim.set({ arrival: arrival - (STEERING_BOARDS * drift) / width });
    redraw();
  }

  /** Returns true for a throw. A tap at the pins aims there. @param {PointerEvent} event */
  end({ offsetX, offsetY, timeStamp }) {
    const { width, height } = this.#picture;
    const length = (this.#from.y - offsetY) / height;
    const pace = (1000 * length) / Math.max(1, timeStamp - this.#from.time);
    const isThrow = this.#kind === "swipe" && length > MIN_THROW;
    if (isThrow && pace > MIN_PACE)
      this.#aim.set({ speed: clamp(Math.round(78 + pace * 2) / 10, 8, 9.5) });
    if (isThrow) this.#spin(offsetX - this.#from.x, this.#from.y - offsetY);
    if (this.#kind === "swipe" && !isThrow) this.#aim.set(this.#before);
    if (!this.#kind && offsetY < height / 2) {
      const x = (offsetX - width / 2) / this.#picture.scaleAt(this.#aim.pinY);
      this.#aim.set({ arrival: boardOf(this.#aim.guide, x) });
    }
    redraw();
    return isThrow;
  }

  /** A path that bulges to the right curves left, as the ball then does.
   * @type {(across: number, up: number) => void} */
  #spin(across, up) {
    const bulges = this.#points.map(([x, y]) => (x * up - y * across) / (across ** 2 + up ** 2));
    const bulge = bulges.reduce((most, it) => (Math.abs(it) > Math.abs(most) ? it : most), 0);
    const spin = Math.abs(bulge) < MIN_CURVE ? 0 : clamp(bulge / FULL_CURVE, -1, 1);
    // Where a curve ends is no attempt to steer.
    if (spin) this.#aim.set({ spin, arrival: this.#before.arrival });
    else if (this.#aim.throw.spin === this.swipedSpin) this.#aim.set({ spin });
    this.swipedSpin = spin;
  }
}
