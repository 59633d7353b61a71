// Tic-tac-toe for the peers: the checks and the state that Turnhall's own game has.

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const EMPTY = ".........";

/** @typedef {{board: string, toMove: number, first: number, result: string, asked: number}} State */

/** @returns {State} */
export const opening = () => ({ board: EMPTY, toMove: 0, first: 0, result: "", asked: 0 });

/** Whether the move was legal. @type {(state: State, seat: number, row: number, col: number) => boolean} */
export function play(state, seat, row, col) {
  const square = 3 * row + col;
  const isOnBoard = [row, col].every((it) => it === 0 || it === 1 || it === 2);
  if (state.result || seat !== state.toMove || !isOnBoard || state.board[square] !== ".")
    return false;
  const mark = seat === state.first ? "X" : "O";
  const board = state.board.slice(0, square) + mark + state.board.slice(square + 1);
  state.board = board;
  state.toMove = 1 - seat;
  if (
    LINES.some(
      (line) => board[+line[0]] === mark && board[+line[1]] === mark && board[+line[2]] === mark,
    )
  )
    state.result = mark;
  else if (!board.includes(".")) state.result = "draw";
  return true;
}

/** The next match starts once both have asked. @type {(state: State, seat: number) => boolean} */
export function rematch(state, seat) {
  if (!state.result) return false;
  state.asked |= 1 << seat;
  const first = 1 - state.first;
  if (state.asked === 3) Object.assign(state, opening(), { first, toMove: first });
  return true;
}
