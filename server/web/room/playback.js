// Queues a room's states while the moves that led to them are animated, so that a sheet never shows
// a result before the pins have fallen.

import { redraw } from "../ui/shell.js";
/** @import { RoomState } from "../games/state.js" */
/** @import { Board, BoardContext } from "../games/types.js" */

/** With more states queued than this, their animations are skipped. */
const MAX_BEHIND = 16;

export class Playback {
  /** @type {RoomState[]} */
  #queue = [];
  /** @type {{from: number, rate: number, timer: number} | null} */
  #running = null;
  #onshow;
  #makeBoard;

  /**
   * @param {RoomState} state
   * @param {(before: RoomState, state: RoomState) => void} [onshow]
   * @param {() => Board} makeBoard
   */
  constructor(state, onshow, makeBoard = state.game.board) {
    this.state = state;
    this.#makeBoard = makeBoard;
    this.board = makeBoard();
    this.board.show?.(state);
    this.#onshow = onshow;
  }

  /** @param {RoomState} state */
  push(state) {
    this.#queue.push(state);
    if (this.#queue.length > MAX_BEHIND) this.skip();
    else if (!this.#running) this.#advance();
  }

  skip() {
    while (this.#queue.length) this.#showNext();
  }

  close() {
    clearTimeout(this.#running?.timer);
    [this.#running, this.#queue] = [null, []];
  }

  /** This is a spectator's context, which sends nothing. @returns {BoardContext} */
  get context() {
    const running = this.#running;
    const animation = running && {
      next: this.#queue[0],
      ms: (performance.now() - running.from) * running.rate,
    };
    return {
      state: this.state,
      animation,
      skip: () => this.skip(),
      isBusy: false,
      send: async () => false,
    };
  }

  #advance() {
    while (this.#queue.length) {
      const [next] = this.#queue;
      const isSeen = !document.hidden && next.room.match === this.state.room.match;
      const ms = isSeen && this.board.animationMs?.(this.state, next);
      if (ms) return this.#play(ms);
      this.#showNext();
    }
  }

  /** @param {number} ms */
  #play(ms) {
    // The animation speeds up when more moves are queued.
    const rate = (1 + new Set(this.#queue.map(({ room }) => room.seq)).size) / 2;
    const end = () => {
      this.#showNext();
      this.#advance();
    };
    this.#running = { from: performance.now(), rate, timer: setTimeout(end, ms / rate) };
    redraw();
  }

  #showNext() {
    clearTimeout(this.#running?.timer);
    const before = this.state;
    [this.#running, this.state] = [null, this.#queue.shift() ?? before];
    const isSameMatch = this.state.room.match === before.room.match;
    if (!isSameMatch) this.board = this.#makeBoard();
    this.board.show?.(this.state, isSameMatch ? before : undefined);
    this.#onshow?.(before, this.state);
    redraw();
  }
}
