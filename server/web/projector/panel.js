// One match on the big screen. It has its own client, since a connection is in only one room.

import { stateOf } from "../games/games.js";
import { Playback } from "../room/playback.js";
import { clock, status } from "../room/status.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/shell.js";
import { Client } from "../wire/client.js";

/** A match keeps its panel this long while others wait for one. */
const TIME_SLICE_MS = 45_000;
/** A match stays this long after it ends, or after everyone has gone offline. */
const LINGER_MS = 12_000;
/** A match with nobody online stays off the screen this long. */
const INACTIVE_DELAY_MS = 30_000;

export class Panel {
  /** @type {Playback | null} */
  #playback = null;
  #openedAt = performance.now();
  #activeAt = -Infinity;
  #isGone = false;
  #client;

  /**
   * @param {string} code
   * @param {string} token
   */
  constructor(code, token) {
    this.code = code;
    this.#client = new Client({
      hello: () => ({ token }),
      onMessage: (message) => this.#onMessage(message),
      statusChanged: redraw,
      helloRefused: () => {
        this.#isGone = true;
        return false;
      },
    });
    this.#client
      .request({ type: "watch", room: code })
      .then(({ type }) => (this.#isGone = type === "error"));
  }

  /** @param {Wire.Message} message */
  #onMessage(message) {
    this.#isGone ||= message.type === "left";
    if (message.type !== "room") return;
    const state = stateOf(message);
    if (this.#playback) this.#playback.push(state);
    else this.#playback = new Playback(state);
    redraw();
  }

  get #isActive() {
    const state = this.#playback?.state;
    const people = state?.seats.filter(({ bot }) => !bot) ?? [];
    return (
      state?.room.phase === "playing" && (!people.length || people.some(({ online }) => online))
    );
  }

  get isVisible() {
    if (this.#isActive) this.#activeAt = performance.now();
    return performance.now() - this.#activeAt < LINGER_MS;
  }

  /** @param {boolean} hasQueue */
  isExpired(hasQueue) {
    const age = performance.now() - this.#openedAt;
    const isKnown = this.#playback !== null || age > LINGER_MS;
    return (
      this.#isGone ||
      (isKnown && !this.isVisible) ||
      (hasQueue && this.#isActive && age > TIME_SLICE_MS)
    );
  }

  /** Returns how long to wait before showing the room again. */
  close() {
    this.#client.close();
    this.#playback?.close();
    return this.#isActive ? 0 : INACTIVE_DELAY_MS;
  }

  view() {
    if (!this.#playback) return null;
    const { context, board, state } = this.#playback;
    return h(
      "section.panel.card",
      { key: this.code, "aria-label": `Room ${this.code}` },
      h(
        "div.status",
        { class: state.room.outcome && "over" },
        h("h2.ellipsis", status(state)[0]),
        clock(state),
        h("span", this.code),
      ),
      h("div.panel-body", h("div.board", { key: state.room.match ?? "" }, board.view(context))),
    );
  }
}
