// A finished match, a move at a time, on the board that it was played on.

import { gameNamed, games, loadGames, stateOf } from "../games/games.js";
import { Playback } from "../room/playback.js";
import { seats } from "../room/seats.js";
import { status, statusBar } from "../room/status.js";
import { button, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openInvitation } from "../ui/invitation.js";
import { openPage } from "../ui/navigation.js";
import { narrate, notify, redraw } from "../ui/shell.js";
import { errorPage } from "../ui/splash.js";
import { api } from "../wire/api.js";
import { patched } from "../wire/patch.js";
import { historyPath, matchDetails } from "./history.js";
import { handleError, heading } from "./layout.js";
/** @import { User } from "../account/user.js" */
/** @import { RoomState } from "../games/state.js" */

/** Each position stays this long while the replay runs. */
const STEP_MS = 900;

export class Replay {
  #user;
  #id;
  /** @type {Wire.Replay | null} */
  #match = null;
  /** The steps are fetched in order, a page at a time. @type {Wire.Step[]} */
  #steps = [];
  /** @type {Promise<boolean> | null} */
  #fetching = null;
  /** The step that is shown, and the one that was last asked for. */
  #index = 0;
  #wanted = 0;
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
    this.#open();
  }

  /** A score that was only kept is wanted for how it ended. */
  async #open() {
    if (!(await (this.#fetching = this.#fetch()))) return;
    this.#seek(stateOf({ type: "room", ...this.#steps[0].room }).keepsScore ? this.#last : 0);
  }

  close() {
    this.#isClosed = true;
    this.#setRunning(false);
    this.#playback?.close();
  }

  get #last() {
    return (this.#match?.length ?? 1) - 1;
  }

  /** Only a single step forwards is animated. @param {number} wanted */
  async #seek(wanted) {
    const index = Math.max(0, Math.min(this.#last, wanted));
    this.#wanted = index;
    while (!this.#steps[index]) if (!(await (this.#fetching ??= this.#fetch()))) return;
    if (this.#wanted !== index || this.#isClosed) return;
    if (this.#playback && index === this.#index) return this.#playback.skip();
    const isNext = index === this.#index + 1;
    this.#index = index;
    const state = stateOf({ type: "room", ...this.#steps[index].room });
    if (isNext && this.#playback) {
      this.#playback.skip();
      this.#playback.push(state);
    } else {
      this.#playback?.close();
      this.#playback = new Playback(state, (before, state) => this.#onShown(before, state));
      this.#onShown(state, state);
    }
  }

  /** Fetches the next page, and says if it could. */
  async #fetch() {
    const [steps, from] = [this.#steps, this.#steps.length];
    try {
      if (!games.length) await loadGames();
      /** @type {Wire.Replay} */
      const match = await api(`matches/${this.#id}`, { query: { from, patches: true } });
      steps.push(...match.steps);
      for (const { at, ops } of match.patches ?? [])
        steps.push({ at, room: patched(steps[steps.length - 1].room, ops) });
      this.#match = match;
    } catch (error) {
      const why = handleError(error);
      this.#setRunning(false);
      if (this.#match) notify(why);
      else if (!this.#isClosed) openPage(errorPage(why));
    }
    this.#fetching = null;
    return steps.length > from;
  }

  /** @type {(before: RoomState, state: RoomState) => void} */
  #onShown(before, state) {
    narrate(`${state.game.describeMove(before, state)} ${status(state)[0]}.`);
    this.#setRunning(this.#isRunning && this.#index < this.#last);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    this.#isRunning = isRunning;
    clearTimeout(this.#timer);
    if (isRunning) this.#timer = setTimeout(() => this.#seek(this.#index + 1), STEP_MS);
    redraw();
  }

  #toggle() {
    this.#setRunning(!this.#isRunning);
    if (this.#isRunning) clearTimeout(this.#timer);
    if (this.#isRunning) this.#seek(this.#index === this.#last ? 0 : this.#index + 1);
  }

  /** @param {number} index */
  #jump(index) {
    this.#setRunning(false);
    this.#seek(index);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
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
    const share = () => openInvitation("Share this replay", `/m/${this.#id}`);
    const top = heading(title, ["History", historyPath(this.#user.player)], button("Share", share));
    if (!match || !playback) return top;
    const { state } = playback;
    return [
      top,
      h(
        "main.page.room.replay",
        statusBar(state, matchDetails(match)),
        h("div.board", playback.board.view(playback.context)),
        h("div.sidebar", seats(state)),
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
      oninput: withValue((index) => this.#jump(Number(index))),
    });
    return h(
      "div.replay-controls",
      button("‹", () => this.#jump(index - 1), { off: index === 0, "aria-label": "Back a move" }),
      button(this.#isRunning ? "Pause" : "Play", () => this.#toggle(), { class: "primary" }),
      button("›", () => this.#jump(index + 1), {
        off: index === last,
        "aria-label": "Forward a move",
      }),
      slider,
      h("span.secondary", `${index}/${last}`),
    );
  }
}
