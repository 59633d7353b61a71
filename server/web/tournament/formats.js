// The formats of a tournament: what each is called, and a guess at how long it takes.

import { plural } from "../ui/text.js";
/** @import { Game } from "../games/types.js" */

/** @type {Record<Wire.TournamentMessage["format"], {title: string, about: string, tiebreaks: string[]}>} */
export const FORMATS = {
  swiss: {
    title: "Swiss",
    about: "Everyone plays every round, against someone with a like score.",
    tiebreaks: ["Buchholz", "Sonneborn-Berger"],
  },
  knockout: { title: "Knockout", about: "Winners go on, until one is left.", tiebreaks: [] },
  "round-robin": {
    title: "Round robin",
    about: "Everyone meets everyone. It suits up to about eight.",
    tiebreaks: ["Sonneborn-Berger"],
  },
  heats: {
    title: "Heats",
    about: "All play at once in small groups, and the highest total score wins.",
    tiebreaks: ["Best score"],
  },
};

/** A game that gives no guess is taken to last this long. */
const MATCH_MINUTES = 5;
/** A round also has its break, and waits for its slowest pairing. */
const SPARE_MINUTES = 1;

/** @type {(format: Wire.TournamentMessage["format"], entrants: number, asked: number) => number} */
export function roundsOf(format, entrants, asked) {
  const [halvings, allMeet] = [Math.ceil(Math.log2(entrants)), entrants - 1 + (entrants % 2)];
  if (format === "swiss") return Math.min(asked || halvings, allMeet);
  return { knockout: halvings, "round-robin": allMeet, heats: asked || 3 }[format];
}

/** Writes `5 rounds, about 25 minutes`.
 * @type {(game: Game, plan: {format: string, rounds: number, matches: number, seats: number, options?: object}) => string} */
export function lengthOf(game, { format, rounds, matches, seats, options }) {
  const match = game.minutes?.({ ...options }, seats) ?? MATCH_MINUTES;
  const minutes = 5 * Math.ceil((rounds * (matches * match + SPARE_MINUTES)) / 5);
  const time = minutes < 120 ? `${minutes} minutes` : `${Math.round(minutes / 30) / 2} hours`;
  return `${format === "heats" ? `${plural(rounds, "heat")} each` : plural(rounds, "round")}, about ${time}`;
}
