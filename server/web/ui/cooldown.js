// Turns a control off for a moment, so that a double tap cannot make a move in a new position.

import { isBefore } from "./shell.js";
import { DOUBLE_TAP_MS } from "./taps.js";

export class Cooldown {
  #until = 0;

  start() {
    this.#until = performance.now() + DOUBLE_TAP_MS;
  }

  get isRunning() {
    return isBefore(this.#until);
  }
}
