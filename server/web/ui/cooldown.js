// Turns a control off for a moment, so that a double tap cannot make a move in a new position.

import { isBefore } from "./shell.js";
import { DOUBLE_TAP_MS } from "./taps.js";

export class Cooldown {
  #until = 0;

  start(ms = DOUBLE_TAP_MS) {
    this.#until = performance.now() + ms;
  }

  get isRunning() {
    return isBefore(this.#until);
  }
}
