// This folder is tournaments: making one, its page, and taking a player to each match and back. This
// file is one state of a tournament, and the sentences that say how it stands.

import { gameNamed } from "../games/games.js";
import { joined, nameList, ordinal, plural, shortName, withTag } from "../ui/text.js";
import { FORMATS } from "./formats.js";

/** The rounds of a knockout have these names, from the last. */
const LAST_ROUNDS = ["The final", "Semi-finals", "Quarter-finals"];

/** Writes `2½`. @param {number} points */
export const pointsText = (points) =>
  String(points)
    .replace(/^0(?=\.5$)/, "")
    .replace(/\.5$/, "½");

export class TournamentState {
  #heardAt = performance.now();

  /** @type {Map<string, Wire.Entrant>} */
  #entrants;

  /** @param {Wire.TournamentMessage} message @param {string} [player] The big screen has none. */
  constructor(message, player) {
    this.wire = message;
    this.player = player;
    this.game = gameNamed(message.game);
    this.format = FORMATS[message.format];
    this.#entrants = new Map(message.entrants.map((entrant) => [entrant.id, entrant]));
    this.own = this.#entrants.get(player ?? "");
    this.isOwner = message.owner === player;
    this.present = message.pairings.filter(({ round }) => round === message.round);
    this.open = this.present.filter(({ places }) => !places && message.phase === "playing");
  }

  /** @param {string} id */
  entrant(id) {
    return this.#entrants.get(id) ?? { name: "Someone", tag: undefined };
  }

  /** @param {string} id */
  name(id) {
    const { name, tag } = this.entrant(id);
    return shortName(withTag(name, tag));
  }

  /** @param {string[]} ids */
  names(ids) {
    return nameList(ids.map((id) => this.name(id)));
  }

  /** @param {number} round */
  roundName(round) {
    const { format, rounds } = this.wire;
    return (format === "knockout" && LAST_ROUNDS[rounds - round]) || `Round ${round} of ${rounds}`;
  }

  /** How long until the next round, if one is counting down. */
  get msLeft() {
    const ms = this.wire.break_ms_left;
    return ms === undefined ? null : Math.max(0, ms - (performance.now() - this.#heardAt));
  }

  /** Whether the table to end on is the whole evening's. */
  get endsEvening() {
    return this.wire.phase === "finished" && !this.wire.next && Boolean(this.wire.overall);
  }

  /** Says what the tournament is waiting for, or how it ended. */
  get headline() {
    const { phase, round, paused, queued, entrants } = this.wire;
    if (phase === "waiting")
      return queued
        ? "This comes later in the evening"
        : `${plural(entrants.length, "entrant")} so far`;
    if (this.endsEvening) return `Overall, ${this.winners(this.wire.overall ?? [])}`;
    if (phase === "finished") return round ? this.winners(entrants) : "It was called off";
    if (this.open.length)
      return `${this.roundName(round)}: ${plural(this.open.length, "pairing")} to finish${paused ? ", then a pause" : ""}`;
    return paused
      ? "The host has paused"
      : `Next: ${this.roundName(round + 1).replace("The", "the")}`;
  }

  /** @param {Wire.Entrant[]} rows */
  winners(rows) {
    const first = rows
      .filter(({ rank }) => rank === 1)
      .map(({ name, tag }) => shortName(withTag(name, tag)));
    if (first.length > 1) return `${nameList(first)} share first place`;
    return `${withTag(rows[0]?.name ?? "Nobody", rows[0]?.tag)} wins`;
  }

  /** Says who is holding up the round: those who have not come, or else the last few at play. */
  get awaited() {
    const late = this.open.flatMap(({ entrants, playing, absent = [] }) =>
      playing ? [] : absent.map((seat) => entrants[seat]),
    );
    if (late.length) return `Waiting for ${this.names(late)} to come`;
    const playing = this.open.flatMap(({ entrants }) => entrants);
    return playing.length && playing.length <= 4 ? `Still playing: ${this.names(playing)}` : "";
  }

  /** Says where the player stands and whom they meet next, and to the host who is awaited. */
  get prospects() {
    const { phase, entrants, queued, open, next } = this.wire;
    const watching = joined(["You are watching", next && !open && "You can play in the next game"]);
    if (!this.isOwner) return this.own ? this.#standing(this.own) : watching;
    if (phase === "waiting") return queued || entrants.length > 1 ? "" : "It can start with two";
    return joined([this.own && this.#standing(this.own), this.awaited]);
  }

  /** @param {Wire.Entrant} own */
  #standing(own) {
    const { phase, entrants, overall, next, format } = this.wire;
    if (own.removed) return "The host has removed you from this tournament";
    if (phase === "waiting") return "You are in. This page takes you to each match.";
    const rows = (this.endsEvening && overall) || entrants;
    const { rank } = rows.find(({ id }) => id === own.id) ?? own;
    const isShared = rows.filter((row) => row.rank === rank).length > 1;
    const place = `You are ${isShared ? "joint " : ""}${ordinal(rank)} of ${rows.length}`;
    if (phase === "finished") return joined([place, next && "The next game follows"]);
    if (own.withdrawn) return "You have withdrawn, been put out, or missed two matches in a row";
    if (own.knocked_out) return "You are knocked out";
    return joined([
      format !== "knockout" && `${place}, on ${pointsText(own.points)}`,
      this.#nextMatch(own.id),
    ]);
  }

  /** @param {string} id */
  #nextMatch(id) {
    const { format, round, rounds, upcoming, your_room } = this.wire;
    const pairing = this.present.find(({ entrants }) => entrants.includes(id));
    const others = (/** @type {string[]} */ ids) => this.names(ids.filter((it) => it !== id));
    if (your_room && pairing) return `You play ${others(pairing.entrants) || "alone"} now`;
    const next = upcoming?.find((entrants) => entrants.includes(id));
    if (next)
      return others(next)
        ? `Next you play ${others(next)}`
        : format === "heats"
          ? "Next you play alone"
          : "You sit the next round out";
    if (round === rounds) return "You have played your last match";
    const rival =
      pairing?.slot !== undefined &&
      this.present.find(({ slot }) => slot === (Number(pairing.slot) ^ 1));
    if (rival && rival.winner) return `Next you play ${this.name(rival.winner)}`;
    if (rival && !rival.places)
      return `Next you play ${rival.entrants.map((it) => this.name(it)).join(" or ")}`;
    const sitsOut = !pairing || pairing.entrants.length < 2;
    return `${sitsOut ? "You sit this round out. " : ""}Your next match is drawn when the round ends`;
  }
}
