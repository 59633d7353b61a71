// This folder draws each game and takes its input, with one folder to a game. `types.js` says what
// a game must provide, and this file lists them.

import { h } from "../ui/dom.js";
import { bowling } from "./bowling/game.js";
import { RoomState } from "./state.js";
import { ticTacToe } from "./tic-tac-toe/game.js";
import { words } from "./words/game.js";
/** @import { Game } from "./types.js" */

export const GAMES = [ticTacToe, bowling, words];

/** A game from a later version can still be chatted in and left. @type {(name: string) => Game} */
export function gameNamed(name) {
  const board = () => ({ view: () => h("p.empty", "This page cannot show this game.") });
  const known = GAMES.find((game) => game.name === name);
  return (
    known ?? {
      name,
      title: name,
      tagline: "",
      thumbnail: () => null,
      seats: [2, 2],
      options: [],
      rules: () => [],
      board,
      badge: () => "",
      describeMove: () => "",
    }
  );
}

/** @type {(room: Wire.RoomMessage, player?: string | null) => RoomState} */
export const stateOf = (room, player = null) => new RoomState(room, player, gameNamed(room.game));
