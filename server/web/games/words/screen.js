// The word game as a show on the big screen: the hand, then the round's best words, and at the end a
// podium, each above a leaderboard of everyone.

import { classes, cssVariables, h } from "../../ui/dom.js";
import { isBefore } from "../../ui/shell.js";
import { joined, plural } from "../../ui/text.js";
import { fittedName, podium } from "../names.js";
import { finishedCount, ranked, topOf, valueOf, viewOf } from "./view.js";
/** @import { Child, VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

/** In a room with no clock and no pause, a round's results stay this long. */
const RESULTS_MS = 10_000;
/** Those of the last round stay this long before the podium. */
const LAST_RESULTS_MS = 6000;
const TOP = 3;
const MOST_ROWS = 10;

export class WordsScreen {
  #resultsUntil = 0;

  /** @type {(state: RoomState, before?: RoomState) => void} */
  show(state, before) {
    const isNewHand = before?.room.view && viewOf(before).round < viewOf(state).round;
    const isEnd = before?.room.phase === "playing" && state.room.outcome?.reason === "played";
    if (isEnd || (isNewHand && !before.isPaused && !state.room.turn_seconds))
      this.#resultsUntil = performance.now() + (isEnd ? LAST_RESULTS_MS : RESULTS_MS);
  }

  /** @param {RoomState} state */
  #showsResults(state) {
    return state.isPaused || isBefore(this.#resultsUntil);
  }

  /** @param {RoomState} state */
  headline(state) {
    if (state.room.phase !== "playing" && !this.#showsResults(state)) return false;
    const { round, rounds, finished } = viewOf(state);
    return this.#showsResults(state)
      ? `Round ${finished.length} of ${rounds} is over`
      : `Round ${round} of ${rounds} · ${finishedCount(state)}`;
  }

  /** @param {BoardContext} context */
  view({ state }) {
    const { outcome } = state.room;
    const seats = viewOf(state).totals.length;
    const columns = seats <= TOP ? 1 : Math.max(2, Math.ceil(seats / MOST_ROWS));
    const rows = Math.ceil(seats / columns);
    const last = viewOf(state).finished.at(-1);
    const results = this.#showsResults(state) && last;
    const top = outcome && outcome.reason !== "abandoned" ? winners(state) : tiles(viewOf(state));
    return h(
      "div.words-screen",
      { ref: cssVariables({ columns, rows }) },
      results ? bestWords(state, results) : h("div.stage", top, last && lastRound(state, last)),
      leaderboard(state, rows, results || (outcome && last)),
    );
  }
}

/** @param {Wire.WordsSequence} play */
const spelled = ({ words }) => words.map(({ word }) => word.toUpperCase()).join(", ");

/** @type {(view: Wire.WordsView) => VNode} */
function tiles(view) {
  /** @param {string} letter */
  const tile = (letter) => h("li", h("b", letter), h("small", valueOf(view, letter)));
  const props = {
    key: view.round,
    "aria-label": "Letters",
    ref: cssVariables({ count: view.hand.length }),
  };
  return h("ul.tiles", props, [...view.hand].map(tile));
}

/** @type {(state: RoomState, round: Wire.WordsRound) => VNode} */
function lastRound(state, round) {
  /** @type {(who: string, play: Wire.WordsSequence) => string} */
  const told = (who, play) => `${who}: ${spelled(play)} ${play.score}`;
  const top = topOf(round, 1).map(({ seat, others }) =>
    told(state.shortName(seat) + others, round.plays[seat]),
  );
  const number = viewOf(state).finished.length;
  return h("p.last-round", joined([`Round ${number}`, ...top, told("Best possible", round.best)]));
}

/** @type {(state: RoomState, round: Wire.WordsRound) => VNode} */
function bestWords(state, round) {
  /** @type {(who: Child, play: Wire.WordsSequence, style?: string) => VNode} */
  const card = (who, play, style) =>
    h("li", { class: style }, h("p", who), h("b", spelled(play)), h("strong", play.score));
  const top = topOf(round, TOP).map(({ seat, others }) =>
    card([fittedName(state, seat), others], round.plays[seat]),
  );
  const best = card(`Best possible from ${round.hand.toUpperCase()}`, round.best, "best");
  return h(
    "ul.best-words",
    { "aria-label": "The best words", ref: cssVariables({ cards: top.length + 1 }) },
    top,
    best,
  );
}

/** @type {(state: RoomState) => VNode} */
function winners(state) {
  const stayed = ranked(state).filter(
    (seat) =>
      !state.forfeitNote(seat) && (viewOf(state).totals[seat] > 0 || state.places[seat] === 1),
  );
  const result = (/** @type {number} */ seat) => plural(viewOf(state).totals[seat], "point");
  return podium(
    stayed.map((seat) => ({
      ...state.room.seats[seat],
      place: state.places[seat],
      result: result(seat),
    })),
  );
}

/** Each seat keeps its element, so that it glides to its new place.
 * @type {(state: RoomState, rows: number, round?: Wire.WordsRound | false | null) => VNode} */
function leaderboard(state, rows, round) {
  const { totals, progress } = viewOf(state);
  const order = ranked(state);
  const items = totals.map((total, seat) => {
    const [at, out] = [order.indexOf(seat), state.forfeitNote(seat)];
    const done = !round && !out && progress[seat]?.done;
    const gain = round && round.plays[seat].score;
    return h(
      "li",
      {
        class: classes({ done, out }),
        ref: cssVariables({ x: Math.floor(at / rows), y: at % rows }),
      },
      h("b", state.places[seat]),
      fittedName(state, seat),
      h("span.note", out ? "out" : done ? "✓" : Boolean(gain) && `+${gain}`),
      h("strong", total),
    );
  });
  return h("ul.leaderboard", { "aria-label": "Leaderboard" }, items);
}
