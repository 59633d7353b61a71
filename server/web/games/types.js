// What the page needs of a game. The server has the rules, and its views carry any hints.

/** @import { Child } from "../ui/dom.js" */
/** @import { RoomState } from "./state.js" */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} label
 * @property {string | number} initial
 * @property {string | number} [initialAlone] What is initial in a room of one seat, if that differs.
 * @property {[value: string | number, text: string | number][]} choices
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} tagline
 * @property {() => Child} thumbnail A picture in 120 by 80.
 * @property {[least: number, most: number]} seats
 * @property {Setting[]} options
 * @property {(state: RoomState) => string[]} rules
 * @property {() => Board} board
 * @property {[mode: string, title: string][]} [modes] The ways of playing with standings of their own.
 * @property {boolean} [isSimultaneous]
 * @property {boolean} [hasSecrets] Whether each player needs a device of their own.
 * @property {(state: RoomState, seat: number) => boolean} [isUp] Whether an open turn is waited for.
 * @property {(state: RoomState) => boolean} [takesLatecomers]
 * @property {(state: RoomState, seat: number) => string} [turnDetail] What follows "Your turn".
 * @property {(state: RoomState, seat: number) => string} badge A mark or a score, beside a name.
 * @property {(state: RoomState, seat: number) => string} [result] What follows "wins with".
 * @property {(before: RoomState, state: RoomState) => string} describeMove The move between two states.
 */

/**
 * One match on the page. It keeps only what the server does not know, such as an aim.
 * @typedef {object} Board
 * @property {(context: BoardContext) => Child} view
 * @property {(state: RoomState, before?: RoomState) => void} [show] Notes the state shown from now on.
 * @property {(shown: RoomState, next: RoomState) => number} [animationMs] The milliseconds that it takes to
 *   show what led to the next state.
 * @property {(key: string, context: BoardContext) => boolean} [onKey] Whether it took the key.
 */

/**
 * @typedef {object} BoardContext
 * @property {RoomState} state
 * @property {{next: RoomState, ms: number} | null} animation
 * @property {() => void} skip Ends the animation.
 * @property {boolean} isBusy Whether a move is on its way.
 * @property {(make: (state: RoomState) => Wire.Request | null) => Promise<boolean>} send Makes a request
 *   from the state that those before it lead to, and says whether it was accepted.
 */

export {};
