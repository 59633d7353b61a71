// One room on the big screen. It has its own client, since a connection is in only one room.

import { stateOf } from "../games/games.js";
import { Playback } from "../room/playback.js";
import { clock, status } from "../room/status.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/shell.js";
import { Client } from "../wire/client.js";

export class Panel {
  openedAt = performance.now();
  /** Why the room cannot be watched. @type {{code?: string, message: string} | null} */
  refusal = null;
  /** A room that is not shown has nothing to animate. */
  isShown = false;
  /** @type {Playback | null} */
  #playback = null;
  #client;
  #onchange;

  /**
   * @param {string} code
   * @param {string} token
   * @param {() => void} onchange
   */
  constructor(code, token, onchange) {
    this.code = code;
    this.#onchange = onchange;
    this.#client = new Client({
      hello: () => ({ token }),
      onMessage: (message) => this.#onMessage(message),
      statusChanged: redraw,
      helloRefused: (refusal) => {
        this.#refuse(refusal);
        return false;
      },
    });
    this.#client
      .request({ type: "watch", room: code })
      .then((reply) => reply.type === "error" && this.#refuse(reply));
  }

  /** @param {NonNullable<Panel["refusal"]>} refusal */
  #refuse(refusal) {
    this.refusal = refusal;
    redraw();
  }

  /** @param {Wire.Message} message */
  #onMessage(message) {
    if (message.type === "left") this.#refuse({ message: message.reason });
    if (message.type !== "room") return;
    const state = stateOf(message);
    if (this.#playback) this.#playback.push(state);
    else {
      this.#playback = new Playback(state, this.#onchange, state.game.screen);
      this.#onchange();
    }
    if (!this.isShown) this.#playback.skip();
  }

  get state() {
    return this.#playback?.state;
  }

  /** Says if a match is on, with someone there to play it. */
  get isLive() {
    const people = this.state?.seats.filter(({ bot }) => !bot) ?? [];
    const isAttended = !people.length || people.some(({ online }) => online);
    return this.state?.room.phase === "playing" && isAttended;
  }

  close() {
    this.#client.close();
    this.#playback?.close();
  }

  view() {
    if (!this.#playback) return null;
    const { context, board, state } = this.#playback;
    return h(
      "section.panel.card",
      { key: this.code, "aria-label": `Room ${state.room.code}` },
      h(
        "div.status",
        { class: state.room.outcome && "over" },
        h("h2", board.headline?.(state) || status(state)[0]),
        clock(state),
        h("span", state.room.code),
      ),
      h("div.panel-body", h("div.board", { key: state.room.match ?? "" }, board.view(context))),
    );
  }
}
