// The word game's board: the hand, how far the others are, and the reveal after each round.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/shell.js";
import { plural } from "../../ui/text.js";
import { Hand } from "./hand.js";
import { reveal } from "./reveal.js";
import { viewOf } from "./view.js";
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

export class WordsBoard {
  #hand = new Hand();
  /** While paused, the last round's reveal is shown in place of the new hand. */
  #isPaused = false;
  /** Someone alone may want to try the hand again before seeing the answer. */
  #wantsBest = false;

  /** @type {(state: RoomState, before?: RoomState) => void} */
  show(state, before) {
    const view = viewOf(state);
    if (!view) return;
    this.#hand.show(view);
    // A hand is never hidden while its clock runs.
    if (before && viewOf(before).round < view.round)
      this.#isPaused = state.isSeated && !state.room.turn_seconds;
  }

  /** @type {(key: string, context: BoardContext) => boolean} */
  onKey(key, context) {
    if (!this.#isPaused) return this.#hand.onKey(key, context);
    if (key === "Enter") this.#nextRound();
    return key === "Enter";
  }

  #nextRound() {
    this.#isPaused = false;
    redraw();
  }

  #showBest() {
    this.#wantsBest = true;
    redraw();
  }

  /** @param {BoardContext} context */
  view(context) {
    const { state } = context;
    const view = viewOf(state);
    const isOver = state.room.phase === "finished";
    const isAlone = view.totals.length === 1 && state.isSeated;
    const showsHand = isOver ? !view.finished.length : !this.#isPaused;
    const replay = () =>
      context.send(({ room }) => ({ type: "rematch", match: room.match, same_hand: true }));
    const buttons = [
      this.#isPaused &&
        !isOver &&
        button(`On to round ${view.round}`, () => this.#nextRound(), { class: "primary" }),
      isAlone && isOver && button("Replay these letters", replay),
      isAlone && !showsHand && !this.#wantsBest && button("Show the best", () => this.#showBest()),
    ];
    const rounds = view.finished
      .map((_, index) => reveal(state, index, !isAlone || this.#wantsBest))
      .reverse();
    return h(
      "div.words",
      { class: showsHand && "has-hand" },
      showsHand && this.#hand.view(context),
      showsHand && !isOver && view.totals.length > 1 && progress(state),
      buttons.some(Boolean) && h("div.buttons", buttons),
      h("div.rounds", rounds),
    );
  }
}

/** @param {RoomState} state */
function progress(state) {
  const items = viewOf(state).progress.map(({ words, done }, seat) =>
    h(
      "li.inline",
      { class: done && "done" },
      h("span.ellipsis", state.name(seat)),
      h("span", state.forfeitNote(seat) ?? (done ? "done" : plural(words, "word"))),
    ),
  );
  return h("ul.progress.wrap", { "aria-label": "How far everyone is" }, items);
}
