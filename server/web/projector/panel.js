// One match on the big screen. It has a connection of its own, since each is in one room.

import { stateOf } from "../games/games.js";
import { Playback } from "../room/playback.js";
import { clock, status } from "../room/status.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/shell.js";
import { Link } from "../wire/client.js";

/** How long a match keeps its place while others wait for one. */
const TURN_MS = 45_000;
/** How long a result stays, and how long everyone may be offline before the match goes. */
const LINGER_MS = 12_000;
/** How long a match that nobody is at stays off the screen. */
const DESERTED_REST_MS = 30_000;

export class Tile {
  /** @type {Playback | null} */
  #playback = null;
  #openedAt = performance.now();
  /** When it was last in progress with someone there. */
  #aliveAt = -Infinity;
  #isGone = false;
  #link;

  /**
   * @param {string} code
   * @param {string} token
   */
  constructor(code, token) {
    this.code = code;
    this.#link = new Link({
      hello: () => ({ token }),
      hear: (message) => this.#hear(message),
      statusChanged: redraw,
      turnedAway: () => {
        this.#isGone = true;
        return false;
      },
    });
    this.#link
      .request({ type: "watch", room: code })
      .then(({ type }) => (this.#isGone = type === "error"));
  }

  /** @param {Wire.Message} message */
  #hear(message) {
    this.#isGone ||= message.type === "left";
    if (message.type !== "room") return;
    const table = stateOf(message);
    if (this.#playback) this.#playback.push(table);
    else this.#playback = new Playback(table);
    redraw();
  }

  get #isAlive() {
    const table = this.#playback?.table;
    const people = table?.seats.filter(({ bot }) => !bot) ?? [];
    return (
      table?.room.phase === "playing" && (!people.length || people.some(({ online }) => online))
    );
  }

  get isWorthShowing() {
    if (this.#isAlive) this.#aliveAt = performance.now();
    return performance.now() - this.#aliveAt < LINGER_MS;
  }

  /** @param {boolean} othersWait */
  isSpent(othersWait) {
    const age = performance.now() - this.#openedAt;
    const isKnown = this.#playback !== null || age > LINGER_MS;
    return (
      this.#isGone ||
      (isKnown && !this.isWorthShowing) ||
      (othersWait && this.#isAlive && age > TURN_MS)
    );
  }

  /** Gives how long the room should rest before it is shown again. */
  close() {
    this.#link.close();
    this.#playback?.close();
    return this.#isAlive ? 0 : DESERTED_REST_MS;
  }

  view() {
    if (!this.#playback) return null;
    const { stage, board, table } = this.#playback;
    return h(
      "section.tile.card",
      { key: this.code, "aria-label": `Room ${this.code}` },
      h(
        "div.status",
        { class: table.room.outcome && "over" },
        h("h2.name", {}, status(table)[0]),
        clock(table),
        h("span", {}, this.code),
      ),
      h("div.frame", {}, h("div.stage", { key: table.room.match ?? "" }, board.view(stage))),
    );
  }
}
