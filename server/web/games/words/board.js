// The word game's board: the hand, how far the others are, and the results after each round.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/shell.js";
import { Hand } from "./hand.js";
import { describeMove } from "./news.js";
import { progress } from "./progress.js";
import { reveal, summary } from "./reveal.js";
import { standings } from "./standings.js";
import { viewOf } from "./view.js";
/** @import { Child } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

export class WordsBoard {
  #hand = new Hand();
  /** The last round's results stay in place of the new hand until the player moves on. */
  #isReading = false;
  /** Someone alone may want to try the hand again before seeing the answer. */
  #wantsBest = false;
  #wantsFullTable = false;
  #lastMove = "";

  /** @type {(state: RoomState, before?: RoomState) => void} */
  show(state, before) {
    const view = viewOf(state);
    if (!view) return;
    this.#hand.show(view);
    if (!before) return;
    const old = viewOf(before);
    this.#lastMove = view.spelled && old.round === view.round ? describeMove(before, state) : "";
    if (old.round === view.round && old.finished.length === view.finished.length) return;
    // A hand is never hidden while its clock runs, nor after a pause that all have sat through.
    this.#isReading =
      old.round < view.round && state.isPlaying && !state.room.turn_seconds && !before.isPaused;
    if (before.isPlaying) this.#backToTop();
  }

  /** @type {(key: string, context: BoardContext) => boolean} */
  onKey(key, context) {
    if (!this.#isReading) return this.#hand.onKey(key, context);
    if (key === "Enter") this.#nextRound();
    return key === "Enter";
  }

  #backToTop() {
    this.#wantsFullTable = false;
    scrollTo(0, 0);
    redraw();
  }

  #nextRound() {
    this.#isReading = false;
    this.#backToTop();
  }

  #showBest() {
    this.#wantsBest = true;
    redraw();
  }

  #toggleTable() {
    this.#wantsFullTable = !this.#wantsFullTable;
    redraw();
  }

  /** @param {BoardContext} context */
  view(context) {
    const { state } = context;
    const view = viewOf(state);
    const isOver = state.room.phase === "finished";
    const isAlone = view.totals.length === 1 && state.isSeated;
    const showsHand = isOver ? !view.finished.length : !(this.#isReading || state.isPaused);
    const replay = () =>
      context.send(({ room }) => ({ type: "rematch", match: room.match, same_hand: true }));
    const buttons = [
      this.#isReading &&
        button(`On to round ${view.round}`, () => this.#nextRound(), { class: "primary" }),
      isAlone && isOver && button("Replay these letters", replay),
      isAlone &&
        isOver &&
        !showsHand &&
        !this.#wantsBest &&
        button("Show the best", () => this.#showBest()),
    ];
    return h(
      "div.words",
      showsHand && this.#hand.view(context),
      showsHand && view.spelled && h("p.sum.ellipsis", this.#lastMove || `Round ${view.round}`),
      h("div.rounds", showsHand && !isOver && progress(state)),
      buttons.some(Boolean) && h("div.buttons", buttons),
      view.finished.length > 0 &&
        h("div.rounds", this.#results(state, isAlone, showsHand || isOver)),
    );
  }

  /** @type {(state: RoomState, isAlone: boolean, standingsFirst: boolean) => Child} */
  #results(state, isAlone, standingsFirst) {
    const withBest = !isAlone || this.#wantsBest || state.isPaused;
    const everyRound = () =>
      viewOf(state)
        .finished.map((_, index) => reveal(state, index, withBest))
        .reverse();
    if (!state.isCrowd) return everyRound();
    const label = this.#wantsFullTable ? "Short table" : "Full table";
    const toggle = button(label, () => this.#toggleTable(), { class: "text-button" });
    const title = state.ownPlace ? `You are ${state.ownPlace}` : "Standings";
    const heading = h("div.heading", h("h2", title), toggle);
    if (this.#wantsFullTable) return [h("section.places", heading), ...everyRound()];
    const cards = [summary(state), h("section.places.card", heading, standings(state))];
    return standingsFirst ? cards.reverse() : cards;
  }
}
