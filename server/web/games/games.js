// This folder draws each game and takes its input, with one folder to a game. `scene` serves every
// game of someone's own, and `types.js` says what a game must provide. The server lists the games.

import { redraw } from "../ui/shell.js";
import { api } from "../wire/api.js";
import { bowling } from "./bowling/game.js";
import { sceneGame } from "./scene/game.js";
import { RoomState } from "./state.js";
import { ticTacToe } from "./tic-tac-toe/game.js";
import { words } from "./words/game.js";
/** @import { Game } from "./types.js" */

const DRAWN_HERE = [ticTacToe, bowling, words];

/** Each is filled in when the server's list comes, which may be after a room is shown. @type {Map<string, Game>} */
const known = new Map();

/** The games that the server offers. It is empty until they are loaded. @type {Game[]} */
export let games = [];

/** @type {(name: string) => Game} */
export function gameNamed(name) {
  const game = known.get(name) ?? {
    title: name,
    about: "",
    seats: [2, 2],
    bots: false,
    options: [],
    ...(DRAWN_HERE.find((game) => game.name === name) ?? sceneGame(name)),
  };
  known.set(name, game);
  return game;
}

/** Throws `ApiError` if the list cannot be had. */
export async function loadGames() {
  /** @type {Wire.Games} */
  const answer = await api("games");
  games = answer.games.map((info) => Object.assign(gameNamed(info.name), info));
  redraw();
}

/** If this fails the server has gone, and it is called again when the server is back. */
export const refreshGames = () => void loadGames().catch(() => {});

/** @type {(room: Wire.RoomMessage, player?: string | null) => RoomState} */
export const stateOf = (room, player = null) => new RoomState(room, player, gameNamed(room.game));
