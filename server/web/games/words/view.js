// Reading a view of the word game.

/** @param {import("../state.js").Table} table */
export const viewOf = (table) => /** @type {Wire.WordsView} */ (table.room.view);

/** @type {(view: Wire.WordsView, letter: string) => number} */
export const valueOf = (view, letter) => view.values[view.hand.indexOf(letter)] ?? 0;
