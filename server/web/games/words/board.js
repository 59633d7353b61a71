// The word game's board: the hand, how far the others are, and the reveal after each round.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/shell.js";
import { counted } from "../../ui/text.js";
import { Hand } from "./hand.js";
import { reveal } from "./reveal.js";
import { viewOf } from "./view.js";
/** @import { Stage } from "../types.js" */
/** @import { Table } from "../state.js" */

export class WordsBoard {
  #hand = new Hand();
  /** Whether the last round's reveal stands in for the new hand, until the player moves on. */
  #isPaused = false;
  /** Someone alone may want to try the hand again before seeing the answer. */
  #wantsBest = false;

  /** @type {(table: Table, before?: Table) => void} */
  show(table, before) {
    const view = viewOf(table);
    if (!view) return;
    this.#hand.show(view);
    // A hand is never hidden while its clock runs.
    if (before && viewOf(before).round < view.round)
      this.#isPaused = table.isSeated && !table.room.turn_seconds;
  }

  /** @type {(key: string, stage: Stage) => boolean} */
  key(key, stage) {
    if (!this.#isPaused) return this.#hand.key(key, stage);
    if (key === "Enter") this.#moveOn();
    return key === "Enter";
  }

  #moveOn() {
    this.#isPaused = false;
    redraw();
  }

  #showBest() {
    this.#wantsBest = true;
    redraw();
  }

  /** @param {Stage} stage */
  view(stage) {
    const { table } = stage;
    const view = viewOf(table);
    const isOver = table.room.phase === "finished";
    const isAlone = view.totals.length === 1 && table.isSeated;
    const showsHand = isOver ? !view.finished.length : !this.#isPaused;
    const replay = () =>
      stage.send(({ room }) => ({ type: "rematch", match: room.match, same_hand: true }));
    const ways = [
      this.#isPaused &&
        !isOver &&
        button(`On to round ${view.round}`, () => this.#moveOn(), { class: "primary" }),
      isAlone && isOver && button("Replay these letters", replay),
      isAlone && !showsHand && !this.#wantsBest && button("Show the best", () => this.#showBest()),
    ];
    const rounds = view.finished
      .map((_, index) => reveal(table, index, !isAlone || this.#wantsBest))
      .reverse();
    return h(
      "div.words",
      { class: showsHand && "dealt" },
      showsHand && this.#hand.view(stage),
      showsHand && !isOver && view.totals.length > 1 && progress(table),
      ways.some(Boolean) && h("div.ways", {}, ways),
      h("div.rounds", {}, rounds),
    );
  }
}

/** @param {Table} table */
function progress(table) {
  const items = viewOf(table).progress.map(({ words, done }, seat) =>
    h(
      "li",
      { class: done && "done" },
      h("span.name", {}, table.name(seat)),
      h("span", {}, done ? "done" : counted(words, "word")),
    ),
  );
  return h("ul.progress", { "aria-label": "How far everyone is" }, items);
}
