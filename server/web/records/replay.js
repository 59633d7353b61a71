// A finished match, a move at a time, on the board that it was played on.

import { gameNamed, stateOf } from "../games/games.js";
import { Playback } from "../room/playback.js";
import { seats } from "../room/seats.js";
import { status } from "../room/status.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { openPage } from "../ui/navigation.js";
import { announce, notify, openDialog, redraw } from "../ui/shell.js";
import { errorPage } from "../ui/splash.js";
import { api } from "../wire/api.js";
import { explain, heading } from "./layout.js";
import { circumstances, historyPath } from "./history.js";
/** @import { User } from "../account/user.js" */
/** @import { Table } from "../games/state.js" */

/** How long each position stays while it plays by itself. */
const STEP_MS = 900;

export class Replay {
  #user;
  #id;
  /** @type {Wire.Replay | null} */
  #match = null;
  /** Those that have been fetched. @type {Wire.Step[]} */
  #steps = [];
  #index = 0;
  /** @type {Playback | null} */
  #playback = null;
  #isRunning = false;
  #timer = 0;
  #isClosed = false;

  /**
   * @param {User} user
   * @param {string} id
   */
  constructor(user, id) {
    this.#user = user;
    this.#id = id;
    this.#go(0);
  }

  close() {
    this.#isClosed = true;
    this.#run(false);
    this.#playback?.close();
  }

  get #last() {
    return (this.#match?.length ?? 1) - 1;
  }

  /** A step forwards is played out, and any other is jumped to. @param {number} wanted */
  async #go(wanted) {
    const index = Math.max(0, Math.min(this.#last, wanted));
    if (this.#playback && index === this.#index) return this.#playback.skip();
    const isNext = index === this.#index + 1 && this.#steps[this.#index];
    this.#index = index;
    if (!this.#steps[index]) await this.#fetch(index);
    if (this.#index !== index || !this.#steps[index] || this.#isClosed) return;
    const table = stateOf({ type: "room", ...this.#steps[index].room });
    if (isNext && this.#playback) {
      this.#playback.skip();
      this.#playback.push(table);
    } else {
      this.#playback?.close();
      this.#playback = new Playback(table, (before, table) => this.#shown(before, table));
      this.#shown(table, table);
    }
  }

  /** @param {number} from */
  async #fetch(from) {
    try {
      /** @type {Wire.Replay} */
      const match = await api(`matches/${this.#id}`, { query: { from } });
      match.steps.forEach((step, offset) => (this.#steps[from + offset] = step));
      this.#match = match;
    } catch (error) {
      const why = explain(error);
      this.#run(false);
      if (this.#match) notify(why);
      else if (!this.#isClosed) openPage(errorPage(why));
    }
  }

  /** @type {(before: Table, table: Table) => void} */
  #shown(before, table) {
    announce(`${table.game.news(before, table)} ${status(table)[0]}.`);
    this.#run(this.#isRunning && this.#index < this.#last);
  }

  /** @param {boolean} isRunning */
  #run(isRunning) {
    this.#isRunning = isRunning;
    clearTimeout(this.#timer);
    if (isRunning) this.#timer = setTimeout(() => this.#go(this.#index + 1), STEP_MS);
    redraw();
  }

  #toggle() {
    this.#run(!this.#isRunning);
    if (this.#isRunning) clearTimeout(this.#timer);
    if (this.#isRunning) this.#go(this.#index === this.#last ? 0 : this.#index + 1);
  }

  /** @param {number} index */
  #jump(index) {
    this.#run(false);
    this.#go(index);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const to = {
      ArrowLeft: this.#index - 1,
      ArrowRight: this.#index + 1,
      Home: 0,
      End: this.#last,
    }[event.key];
    if (event.key === " ") this.#toggle();
    else if (to === undefined) return;
    else this.#jump(to);
    event.preventDefault();
  }

  view() {
    const [match, playback] = [this.#match, this.#playback];
    const title = match ? gameNamed(match.game).title : "Replay";
    const share = () => {
      const invitation = new Invitation(`/m/${this.#id}`);
      openDialog("Share this replay", () => [invitation.qr(), invitation.linkField()]);
    };
    const top = heading(
      title,
      ["History", historyPath(this.#user.player)],
      button("Share", share),
    );
    if (!match || !playback) return top;
    const { table } = playback;
    return [
      top,
      h(
        "main.room.replay",
        {},
        h(
          "div.status",
          { class: table.room.outcome && "over" },
          h("p", {}, h("strong", {}, status(table)[0]), h("span", {}, circumstances(match))),
        ),
        h("div.stage", {}, playback.board.view(playback.stage)),
        h("div.side", {}, seats(table)),
        this.#controls(),
      ),
    ];
  }

  #controls() {
    const [index, last] = [this.#index, this.#last];
    const slider = h("input", {
      type: "range",
      max: last,
      value: index,
      "aria-label": "Move",
      oninput: ({ target }) => this.#jump(/** @type {HTMLInputElement} */ (target).valueAsNumber),
    });
    return h(
      "div.transport",
      {},
      button("‹", () => this.#jump(index - 1), { off: index === 0, "aria-label": "Back a move" }),
      button(this.#isRunning ? "Pause" : "Play", () => this.#toggle(), { class: "primary" }),
      button("›", () => this.#jump(index + 1), {
        off: index === last,
        "aria-label": "Forward a move",
      }),
      slider,
      h("span.soft", {}, `${index}/${last}`),
    );
  }
}
