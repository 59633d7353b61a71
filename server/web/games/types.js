// What the page needs of a game. The server has the rules, and its views carry any hints.

/** @import { Choice } from "../ui/controls.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { RoomState } from "./state.js" */

/**
 * @typedef {Wire.GameInfo & Drawing} Game The server describes it, and the page draws it.
 *
 * @typedef {object} Drawing
 * @property {string} name
 * @property {() => Child} thumbnail Draws SVG shapes in a box of 120 by 80.
 * @property {(state: RoomState) => string[]} rules
 * @property {() => Board} board
 * @property {() => Board} [screen] This board is for the big screen, in place of the usual one.
 * @property {Record<string, number>} [timedOptions] A new room with a clock gets these, unasked.
 * @property {[mode: string, title: string][]} [modes] These have their own standings.
 * @property {number} [topScore] No match can score more.
 * @property {boolean} [hasAverages] If true, its standings open in their order.
 * @property {(options: Record<string, unknown>, seats: number) => number} [minutes] Guesses how
 *   long a match takes.
 * @property {boolean} [isSimultaneous]
 * @property {(state: RoomState, seat: number) => boolean} [isUp] Says if an open turn is awaited.
 * @property {(options: object) => boolean} [keepsScore] Says if a room with these options only
 *   records games that are played elsewhere. It then has no clock or bot, and takes latecomers.
 * @property {(context: BoardContext) => Choice[]} [menu] These take the place of resigning.
 * @property {(context: BoardContext) => Choice} [nextStep] It is offered in the status line.
 * @property {(state: RoomState, seat: number) => string} [turnDetail] It follows "Your turn".
 * @property {(state: RoomState) => [string, string]} [pauseStatus] Gives a headline and its detail.
 * @property {(state: RoomState) => number[] | null} [places] Gives each seat's place so far.
 * @property {(state: RoomState, seat: number) => string} badge It is shown beside a name.
 * @property {(state: RoomState, seat: number) => string} [result] It follows "wins with".
 * @property {(before: RoomState, state: RoomState) => string} describeMove
 */

/**
 * A board shows one match. It keeps only what the server does not know, such as an aim.
 * @typedef {object} Board
 * @property {(context: BoardContext) => Child} view
 * @property {(state: RoomState) => string | false} [headline] It replaces the big screen's usual one.
 * @property {(state: RoomState, before?: RoomState) => void} [show] It is called for each new state.
 * @property {(shown: RoomState, next: RoomState) => number} [animationMs] The next state is held
 *   back for this long, while the board animates the move that led to it. The board asks for
 *   the frames that it needs, with `redrawNextFrame`.
 * @property {(key: string, context: BoardContext) => boolean} [onKey] Returns true if it used the key.
 */

/**
 * @typedef {object} BoardContext
 * @property {RoomState} state
 * @property {{next: RoomState, ms: number} | null} animation
 * @property {() => void} skip Ends the animation.
 * @property {boolean} isBusy It is true while a move is unanswered.
 * @property {(build: (state: RoomState) => Wire.Request | null) => Promise<boolean>} send Builds
 *   a request once the earlier ones are answered, sends it, and says whether it was accepted.
 */

export {};
