// Every game of someone's own. The page knows nothing of it but its scenes.

import { h } from "../../ui/dom.js";
import { joined } from "../../ui/text.js";
import { SceneBoard } from "./board.js";
import { cellsOf, describeCell, hasPieces, sceneOf, sentenceOf, symbolOf } from "./cells.js";
/** @import { RoomState } from "../state.js" */
/** @import { Drawing } from "../types.js" */

/** A screen reader is told of this many changed cells at most. */
const MOST_TOLD = 4;

/** @type {(name: string) => Drawing} */
export const sceneGame = (name) => ({
  name,
  thumbnail: () =>
    name
      .split("-")
      .filter(Boolean)
      .slice(0, 2)
      .map((word, index, all) =>
        h(
          "g",
          {
            transform: `translate(${62 + 38 * index - 19 * all.length} ${24 + 6 * index}) rotate(${index ? 8 : -7} 17 17) scale(1.4)`,
          },
          h("rect.piece", { width: 24, height: 25, rx: 5 }),
          h("text", { x: 12, y: 18 }, word[0].toUpperCase()),
        ),
      ),
  rules: (state) => [
    state.game.about,
    "On your turn, tap what you choose. To move a piece, tap it and then where it goes.",
    "With a keyboard, use the arrows and Enter.",
  ],
  board: () => new SceneBoard(),
  screen: () => new SceneBoard(true),
  badge: (state, seat) => (hasPieces(state) ? symbolOf(seat) : ""),
  describeMove,
});

/** Tells the sentences that are new, and the pieces that have come.
 * @type {(before: RoomState, state: RoomState) => string} */
function describeMove(before, state) {
  const old = sceneOf(before);
  const news = sceneOf(state).flatMap((part, index) => {
    if (part.type === "text")
      return old.some((it) => it.type === "text" && it.text === part.text)
        ? []
        : [sentenceOf(state, part)];
    if (part.type !== "grid") return [];
    const changed = part.cells.flatMap((cell, at) => {
      const was = cellsOf(old[index])[at];
      const isNew = cell.text !== was?.text || cell.seat !== was?.seat;
      return isNew && (cell.text || cell.seat !== undefined)
        ? [`${describeCell(state, part, at)}.`]
        : [];
    });
    return changed.slice(0, MOST_TOLD);
  });
  return joined(news, " ");
}
