// Reading a view of the word game.

/** @param {import("../state.js").RoomState} state */
export const viewOf = (state) => /** @type {Wire.WordsView} */ (state.room.view);

/** @type {(view: Wire.WordsView, letter: string) => number} */
export const valueOf = (view, letter) => view.values[view.hand.indexOf(letter)] ?? 0;
