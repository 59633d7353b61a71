// Reading a view of the word game.

/** @param {import("../state.js").RoomState} state */
export const viewOf = (state) => /** @type {Wire.WordsView} */ (state.room.view);

/** @type {(view: Wire.WordsView, letter: string) => number} */
export const valueOf = (view, letter) => view.values[view.hand.indexOf(letter)] ?? 0;

/** Reads a word as the server does: in lower case, at the usual width and without accents.
 * @param {string} word */
export const plain = (word) =>
  word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[ßæœøłđı]/g, (letter) => "ss ae oe o l d i".split(" ")["ßæœøłđı".indexOf(letter)]);

/** Writes `weed 32, we 10`. @param {Wire.Word[]} words */
export const withScores = (words) =>
  words.map(({ word, score }) => `${word}\u00a0${score}`).join(", ");

/** Gives the plays that scored most in a round, the best first: each with the first seat that made
 * it, and a phrase for any others who spelled the same words.
 * @type {(round: Wire.WordsRound, most: number) => {seat: number, others: string}[]} */
export function topOf({ plays }, most) {
  const keys = plays.map(({ words }) =>
    words
      .map(({ word }) => word)
      .sort()
      .join(),
  );
  return [...plays.keys()]
    .filter((seat) => plays[seat].score > 0 && keys.indexOf(keys[seat]) === seat)
    .sort((a, b) => plays[b].score - plays[a].score)
    .slice(0, most)
    .map((seat) => {
      const others = keys.filter((key) => key === keys[seat]).length - 1;
      return { seat, others: others ? ` and ${others} more` : "" };
    });
}

/** Gives the match's seats in the order of their places. @param {import("../state.js").RoomState} state */
export const ranked = (state) => [...viewOf(state).totals.keys()].sort(state.byPlace);

/** Writes `12 of 30 have finished`, counting only those who are still in the match.
 * @param {import("../state.js").RoomState} state */
export function finishedCount(state) {
  const playing = viewOf(state).progress.filter((_, seat) => !state.forfeitNote(seat));
  const done = playing.filter(({ done }) => done).length;
  return `${done} of ${playing.length} ${done === 1 ? "has" : "have"} finished`;
}
