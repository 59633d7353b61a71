// What the page needs of a game. The server has the rules, and its views carry any hints.

/** @import { Child } from "../ui/dom.js" */
/** @import { Table } from "./state.js" */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} label
 * @property {string | number} usual
 * @property {string | number} [alone] What is usual in a room of one seat, if that differs.
 * @property {[value: string | number, text: string | number][]} choices
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {() => Child} art A picture in 120 by 80.
 * @property {[least: number, most: number]} seats
 * @property {Setting[]} options
 * @property {(table: Table) => string[]} rules
 * @property {() => Board} board
 * @property {[mode: string, title: string][]} [modes] The ways of playing with standings of their own.
 * @property {boolean} [isSimultaneous]
 * @property {boolean} [hasSecrets] Whether each player needs a device of their own.
 * @property {(table: Table, seat: number) => boolean} [isUp] Whether an open turn is waited for.
 * @property {(table: Table) => boolean} [takesLatecomers]
 * @property {(table: Table, seat: number) => string} [situation] What follows "Your turn".
 * @property {(table: Table, seat: number) => string} badge A mark or a score, beside a name.
 * @property {(table: Table, seat: number) => string} [result] What follows "wins with".
 * @property {(before: Table, table: Table) => string} news The move between two states.
 */

/**
 * One match on the page. It keeps only what the server does not know, such as an aim.
 * @typedef {object} Board
 * @property {(stage: Stage) => Child} view
 * @property {(table: Table, before?: Table) => void} [show] Notes the state shown from now on.
 * @property {(shown: Table, next: Table) => number} [interlude] The milliseconds that it takes to
 *   show what led to the next state.
 * @property {(key: string, stage: Stage) => boolean} [key] Whether it took the key.
 */

/**
 * @typedef {object} Stage
 * @property {Table} table
 * @property {{next: Table, ms: number} | null} interlude
 * @property {() => void} skip Ends the interlude.
 * @property {boolean} isBusy Whether a move is on its way.
 * @property {(make: (table: Table) => Wire.Request | null) => Promise<boolean>} send Makes a request
 *   from the state that those before it lead to, and says whether it was accepted.
 */

export {};
