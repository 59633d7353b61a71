// Which state is shown. Newer ones wait while the way to them is played out, so that a sheet never
// tells a result before the pins have fallen.

import { redraw } from "../ui/shell.js";
/** @import { Stage } from "../games/types.js" */
/** @import { Table } from "../games/state.js" */

/** With more states waiting, the oldest are passed over. */
const MAX_BEHIND = 16;

export class Playback {
  /** @type {Table[]} */
  #coming = [];
  /** @type {{from: number, rate: number, timer: number} | null} */
  #playing = null;
  #onshow;

  /**
   * @param {Table} table
   * @param {(before: Table, table: Table) => void} [onshow]
   */
  constructor(table, onshow) {
    this.table = table;
    this.board = table.game.board();
    this.board.show?.(table);
    this.#onshow = onshow;
  }

  /** @param {Table} table */
  push(table) {
    this.#coming.push(table);
    if (this.#coming.length > MAX_BEHIND) this.skip();
    else if (!this.#playing) this.#advance();
  }

  skip() {
    while (this.#coming.length) this.#showNext();
  }

  close() {
    clearTimeout(this.#playing?.timer);
    [this.#playing, this.#coming] = [null, []];
  }

  /** The stage of someone who only looks on. @returns {Stage} */
  get stage() {
    const playing = this.#playing;
    const interlude = playing && {
      next: this.#coming[0],
      ms: (performance.now() - playing.from) * playing.rate,
    };
    return {
      table: this.table,
      interlude,
      skip: () => this.skip(),
      isBusy: false,
      send: async () => false,
    };
  }

  #advance() {
    while (this.#coming.length) {
      const [next] = this.#coming;
      const isSeen = !document.hidden && next.room.match === this.table.room.match;
      const ms = isSeen && this.board.interlude?.(this.table, next);
      if (ms) return this.#play(ms);
      this.#showNext();
    }
  }

  /** @param {number} ms */
  #play(ms) {
    // It hurries when others have played on meanwhile.
    const rate = (1 + new Set(this.#coming.map(({ room }) => room.seq)).size) / 2;
    const end = () => {
      this.#showNext();
      this.#advance();
    };
    const playing = { from: performance.now(), rate, timer: setTimeout(end, ms / rate) };
    this.#playing = playing;
    const frame = () => {
      redraw();
      if (this.#playing === playing) requestAnimationFrame(frame);
    };
    frame();
  }

  #showNext() {
    clearTimeout(this.#playing?.timer);
    const before = this.table;
    [this.#playing, this.table] = [null, this.#coming.shift() ?? before];
    const isSameMatch = this.table.room.match === before.room.match;
    if (!isSameMatch) this.board = this.table.game.board();
    this.board.show?.(this.table, isSameMatch ? before : undefined);
    this.#onshow?.(before, this.table);
    redraw();
  }
}
