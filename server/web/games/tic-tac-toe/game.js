// Tic-tac-toe: nine squares, by tap, digit or arrows.

import { button } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { range } from "../../ui/text.js";
import { fittedName } from "../names.js";
/** @import { VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext, Drawing } from "../types.js" */

const SQUARES = [
  "top left",
  "top",
  "top right",
  "left",
  "centre",
  "right",
  "bottom left",
  "bottom",
  "bottom right",
];
/** @type {Record<string, [rows: number, cols: number] | undefined>} */
const STEPS = { ArrowUp: [2, 0], ArrowDown: [1, 0], ArrowLeft: [0, 2], ArrowRight: [0, 1] };

/** @param {RoomState} state */
const viewOf = (state) => /** @type {Wire.TicTacToeView} */ (state.room.view);
/** @param {number[]} square */
const indexOf = ([row, col]) => 3 * row + col;

/** @type {Drawing} */
export const ticTacToe = {
  name: "tic-tac-toe",
  minutes: () => 1,
  thumbnail: () => [
    h("path.gridlines", { d: "M49 8v64M71 8v64M28 29h64M28 51h64" }),
    h("path.cross", {
      d: "M32 12l11 11m0-11L32 23M54.5 34.5l11 11m0-11l-11 11M77 57l11 11m0-11L77 68",
    }),
    h("circle.nought", { cx: 82, cy: 18, r: 6 }),
    h("circle.nought", { cx: 38, cy: 62, r: 6 }),
  ],
  rules: () => [
    "Three in a row, column or diagonal wins. X moves first, and marks swap on a rematch.",
    "Tap a square. With a keyboard, press 1 to 9, or use the arrows and Enter.",
  ],
  board: () => ({ view: (context) => view(context, nameOnOneLine), onKey }),
  screen: () => ({ view: (context) => view(context, fittedName) }),
  turnDetail: (state, seat) => `Playing ${viewOf(state).marks[seat]}`,
  badge: (state, seat) => viewOf(state).marks[seat] ?? "",
  result: (state) => (viewOf(state).line ? "three in a row" : ""),
  describeMove(before, state) {
    const { last, board, marks } = viewOf(state);
    if (!last || String(last) === String(viewOf(before).last)) return "";
    return `${state.name(marks.indexOf(board[last[0]][last[1]]))} took the ${SQUARES[indexOf(last)]} square.`;
  },
};

/** @type {(context: BoardContext, index: number) => void} */
function mark({ send, isBusy }, index) {
  if (!isBusy) send((state) => state.play({ row: Math.floor(index / 3), col: index % 3 }));
}

/** @type {(key: string, context: BoardContext) => boolean} */
function onKey(key, context) {
  const step = STEPS[key];
  if (!context.state.isPlaying || !(step || /^[1-9]$/.test(key))) return false;
  const squares = [...document.querySelectorAll("button.square")];
  const at = squares.findIndex((square) => square === document.activeElement);
  const to =
    step && at >= 0 ? indexOf([(Math.floor(at / 3) + step[0]) % 3, (at + step[1]) % 3]) : 4;
  if (step) /** @type {HTMLElement} */ (squares[to]).focus();
  else mark(context, Number(key) - 1);
  return true;
}

/** @type {(letter: string) => VNode | false} */
function markIcon(letter) {
  const shape =
    letter === "X"
      ? h("path.cross", { d: "M6 6l12 12m0-12L6 18", pathLength: 1 })
      : h("circle.nought", { cx: 12, cy: 12, r: 6.5, pathLength: 1 });
  return letter !== "." && h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, shape);
}

/** @type {typeof fittedName} */
const nameOnOneLine = (state, seat) => h("span.ellipsis", state.name(seat));

/** @type {(context: BoardContext, drawName: typeof fittedName) => VNode} */
function view(context, drawName) {
  const { state } = context;
  const { board, marks, last, line } = viewOf(state);
  const letters = board.join("");
  /** @param {number} index */
  const square = (index) =>
    button(markIcon(letters[index]), () => mark(context, index), {
      off: !state.ownTurn || letters[index] !== ".",
      "aria-label": `${SQUARES[index]}: ${letters[index] === "." ? "empty" : letters[index]}`,
      class: classes({
        square: true,
        last: last && indexOf(last) === index,
        won: line?.map(indexOf).includes(index),
      }),
    });
  const players = marks.map((letter, seat) =>
    h(
      "p",
      { class: state.awaited[0]?.seat === seat && "awaited" },
      markIcon(letter),
      drawName(state, seat),
    ),
  );
  return h(
    "div.tic-tac-toe",
    h("div.players", players),
    h("div.grid", { role: "group", "aria-label": "Board" }, range(0, 8).map(square)),
  );
}
