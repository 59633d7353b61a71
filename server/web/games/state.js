// One state of a room as this page sees it: which seats it plays, and which turn it must answer.

/** @import { Game } from "./types.js" */

export class RoomState {
  #heardAt = performance.now();

  /**
   * @param {Wire.RoomMessage} room
   * @param {string | null} player It is null for a spectator.
   * @param {Game} game
   */
  constructor(room, player, game) {
    this.room = room;
    this.player = player;
    this.game = game;
    this.seats = room.seats.map((seat, index) => ({ ...seat, index })).filter(({ left }) => !left);
    /** These include the seats of the player's guests. */
    this.own = this.seats.filter((seat) => player !== null && seat.player === player);
    this.isSeated = this.own.length > 0;
    this.isOwner = player !== null && room.owner === player;
    this.isPlaying = room.phase === "playing" && this.own.some(({ resigned }) => !resigned);
    this.hasStandIn = this.seats.some((seat) => seat.stands_in_for === player);
    this.hasFreeSeat = this.seats.length < room.capacity;
  }

  /** @param {number} seat */
  name(seat) {
    return this.room.seats[seat]?.name ?? "Someone";
  }

  /** @param {number} seat */
  holds(seat) {
    return this.own.some(({ index }) => index === seat);
  }

  /** The match may be waiting for fewer turns than are open. */
  get awaited() {
    return this.room.to_move.filter(({ seat }) => this.game.isUp?.(this, seat) ?? true);
  }

  get ownTurn() {
    return this.awaited.find(({ seat }) => this.holds(seat));
  }

  /** Reads the player's own clock, or else that of the first awaited seat. */
  get msLeft() {
    const ms = (this.ownTurn ?? this.awaited[0])?.ms_left;
    return ms === undefined ? null : Math.max(0, ms - (performance.now() - this.#heardAt));
  }

  /**
   * Builds the request that plays a seat's open turn, if it has one.
   * @param {Wire.PlayRequest["action"]} action
   * @param {number | null | undefined} seat
   * @returns {Wire.PlayRequest | null}
   */
  play(action, seat = this.ownTurn?.seat) {
    const open = this.room.to_move.find((turn) => turn.seat === seat);
    return open ? { type: "play", turn: open.turn, action } : null;
  }
}
