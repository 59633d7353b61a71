// Tic-tac-toe on Colyseus, with its state patched to both players after each move.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { opening, play, rematch } from "./rules.js";

const State = schema({
  board: t.string(),
  toMove: t.uint8(),
  first: t.uint8(),
  result: t.string(),
  asked: t.uint8(),
});

class TicTacToe extends Room {
  maxClients = 2;
  // Patches go out at once rather than every 50 ms, which would make every move wait.
  patchRate = 2 ** 30;
  seatReservationTimeout = 300;

  onCreate() {
    this.state = Object.assign(new State(), opening());
    this.broadcastPatch();
    this.onMessage("play", (client, { row, col }) => {
      if (play(this.state, this.clients.indexOf(client), row, col)) this.broadcastPatch();
    });
    this.onMessage("rematch", (client) => {
      if (rematch(this.state, this.clients.indexOf(client))) this.broadcastPatch();
    });
  }
}

// Its pings are as far apart as Turnhall's, where its default is 3 seconds.
const transport = new WebSocketTransport({ pingInterval: 20_000, perMessageDeflate: false });
const server = new Server({ transport, greet: false });
server.define("game", TicTacToe);
await server.listen(0, "127.0.0.1", 4096);
console.log(`listening on http://127.0.0.1:${transport.server.address().port}`);
