// One state of a room as this page sees it: which seats it plays, and which turn it must answer.

import { ordinal, shortName, withTag } from "../ui/text.js";
/** @import { Game } from "./types.js" */

/** Why a seat is out of its match: as a note beside its name, and after one name or several.
 * @type {Record<NonNullable<Wire.Seat["forfeit"]>, [note: string, one: string, several?: string]>} */
export const FORFEITS = {
  resigned: ["resigned", "resigned"],
  timeout: ["out of time", "ran out of time"],
  left: ["left", "left"],
  removed: ["removed", "was removed", "were removed"],
  banned: ["banned", "was banned", "were banned"],
};

/** With more seats than this, a table of everyone no longer fits a phone or a part of the big screen. */
const FEW = 6;

export class RoomState {
  #heardAt = performance.now();

  /**
   * @param {Wire.RoomMessage} room
   * @param {string | null} player It is null for a spectator.
   * @param {Game} game
   */
  constructor(room, player, game) {
    /** A heat with secrets shows outsiders no view, so for them it has not begun. */
    this.isHidden = room.phase !== "waiting" && !room.view;
    if (this.isHidden)
      room = { ...room, phase: "waiting", match: null, to_move: [], outcome: null };
    this.room = room;
    this.player = player;
    this.game = game;
    this.allSeats = room.seats.map((seat, index) => ({
      ...seat,
      index,
      label: this.shortName(index),
    }));
    this.seats = this.allSeats.filter(({ left }) => !left);
    /** These include the seats of the player's guests. */
    this.own = this.seats.filter((seat) => player !== null && seat.player === player);
    this.isSeated = this.own.length > 0;
    this.isOwner = player !== null && room.owner === player;
    /** An owner who only stands in for the room's opener can start matches, and little else. */
    this.isInCharge = this.isOwner && !room.opener;
    this.isPlaying = room.phase === "playing" && this.own.some(({ resigned }) => !resigned);
    this.hasStandIn = this.seats.some((seat) => seat.stands_in_for === player);
    this.hasFreeSeat = this.seats.length < room.capacity && !room.tournament;
    this.keepsScore = Boolean(game.keepsScore?.(room.options ?? {}));
    /** Where people play away from their devices, being offline means nothing. */
    this.absent = this.keepsScore ? [] : this.seats.filter(({ online }) => !online);
    this.isCrowd = room.seats.length > FEW;
    /** The match goes on by itself, with nobody on move until then. */
    this.isPaused = room.phase === "playing" && !room.to_move.length;
  }

  /** @param {number} seat */
  name(seat) {
    const { name = "Someone", tag } = this.room.seats[seat] ?? {};
    return withTag(name, tag);
  }

  /** Gives a name that leaves room for the rest of a sentence. @param {number} seat */
  shortName(seat) {
    return shortName(this.name(seat));
  }

  /** Says why a seat is out of the match, if it is. @param {number} seat */
  forfeitNote(seat) {
    const forfeit = this.room.seats[seat]?.forfeit;
    return forfeit && FORFEITS[forfeit][0];
  }

  /** Gives each seat's place at the end, or so far if the game says. */
  get places() {
    return this.room.outcome?.places ?? (this.room.view ? this.game.places?.(this) : null) ?? [];
  }

  /** Orders seats by their places, or else with those who are out last.
   * @type {(a: number, b: number) => number} */
  byPlace = (a, b) => {
    const { places } = this;
    /** @param {number} seat */
    const place = (seat) =>
      places.length
        ? (places[seat] ?? this.room.seats.length + 1)
        : Number(Boolean(this.forfeitNote(seat)));
    return place(a) - place(b);
  };

  /** Writes `12th of 30` for a player who has one seat among three or more. */
  get ownPlace() {
    const { places } = this;
    const place = this.own.length === 1 && places.length > 2 && places[this.own[0].index];
    if (!place || places.every((it) => it === 1) || this.room.outcome?.reason === "abandoned")
      return "";
    const isShared = places.filter((it) => it === place).length > 1;
    return `${isShared ? "joint " : ""}${ordinal(place)} of ${places.length}`;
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

  /** Reads the player's own clock, or else that of the first awaited seat or of a pause. */
  get msLeft() {
    const ms = (this.ownTurn ?? this.awaited[0])?.ms_left ?? this.room.pause_ms_left;
    if (ms === undefined) return null;
    // A clock waits while the move before is shown.
    const most = !this.awaited.length ? ms : 1000 * (this.room.turn_seconds ?? 0);
    return Math.max(0, Math.min(most, ms - (performance.now() - this.#heardAt)));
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
