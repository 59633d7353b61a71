// Tic-tac-toe on boardgame.io, in memory. A rematch is a move, which costs it far less than a new
// match through its lobby would.

import { createRequire } from "node:module";
import { opening, play, rematch } from "./rules.js";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const game = {
  name: "game",
  setup: opening,
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    play: ({ G, playerID }, row, col) => (play(G, +playerID, row, col) ? undefined : INVALID_MOVE),
    rematch: ({ G, playerID }) => (rematch(G, +playerID) ? undefined : INVALID_MOVE),
  },
};

const { appServer } = await Server({ games: [game], origins: [] }).run({
  port: { port: 0, host: "127.0.0.1" },
});
console.log(`listening on http://127.0.0.1:${appServer.address().port}`);
