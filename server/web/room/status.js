// A room's status line and clock.

import { classes, h } from "../ui/dom.js";
import { redrawIn } from "../ui/shell.js";
import { joined, nameList, plural } from "../ui/text.js";
/** @import { RoomState } from "../games/state.js" */
/** @import { Child } from "../ui/dom.js" */

const LOW_SECONDS = 10;

/** Returns a headline and its detail. @type {(state: RoomState) => [string, string]} */
export function status(state) {
  const { room, game, ownTurn } = state;
  if (room.outcome) return [describeOutcome(state, room.outcome), rematch(state) || tally(state)];
  if (room.phase === "waiting")
    return ["Waiting for players", `${state.seats.length} of ${room.capacity} seats taken`];
  const seats = ownTurn ? [ownTurn.seat] : state.awaited.map(({ seat }) => seat);
  const names = nameList(seats.map((seat) => state.name(seat)));
  const offline = nameList(
    state.seats.filter((seat) => !seat.online && !seat.guest).map(({ name }) => name),
  );
  const notes = [
    game.turnDetail?.(state, seats[0]),
    offline && `${offline} offline`,
    state.hasStandIn && "A bot has your seat",
  ];
  const own = state.own.length > 1 ? `Your turn, ${names}` : "Your turn";
  const others = game.isSimultaneous ? `Waiting for ${names}` : `${names}’s turn`;
  return [ownTurn ? own : others, joined(notes)];
}

/** @type {(state: RoomState, detail: string, ...controls: Child[]) => Child} */
export function statusBar(state, detail, ...controls) {
  const over = state.room.phase === "finished";
  const headline = h("strong", { class: !over && "ellipsis" }, status(state)[0]);
  const text = h("p", headline, h("span.ellipsis", detail));
  return h("div.status", { class: classes({ own: state.ownTurn, over }) }, text, ...controls);
}

/** @param {RoomState} state */
export function clock({ msLeft }) {
  if (msLeft === null) return null;
  if (msLeft > 0) redrawIn(msLeft % 1000);
  const seconds = Math.ceil(msLeft / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h("span.clock", { role: "timer", class: seconds <= LOW_SECONDS && "low" }, text);
}

/** @type {(state: RoomState, outcome: Wire.Outcome) => string} */
function describeOutcome(state, { places, reason }) {
  if (reason === "abandoned") return "The match was abandoned";
  const seats = places.map((_, seat) => seat);
  const first = seats.filter((seat) => places[seat] === 1);
  const rest = seats.filter((seat) => places[seat] !== 1);
  const resigners = seats.filter(
    (seat) => state.room.seats[seat]?.resigned || state.room.seats[seat]?.left,
  );
  /** @param {number[]} group */
  const names = (group) => nameList(group.map((seat) => state.name(seat)));
  const losers = names([resigners, rest].find((group) => group.length) ?? first);
  const result = state.game.result?.(state, first[0]);
  const played = result ? ` with ${result}` : "";
  const why =
    { resigned: `: ${losers} resigned`, timeout: `: ${losers} ran out of time`, played }[reason] ??
    "";
  if (seats.length === 1)
    return reason === "played" ? `${names(first)} finishes${why}` : `The match is over${why}`;
  if (!rest.length) return `A draw${why}`;
  return `${names(first)} ${first.length === 1 ? "wins" : "share the win"}${why}`;
}

/** Counts each player's wins here, once there has been a rematch. @param {RoomState} state */
function tally({ seats, room: { draws = 0 } }) {
  const winners = seats.filter(({ wins }) => wins).sort((a, b) => (b.wins ?? 0) - (a.wins ?? 0));
  if (winners.reduce((sum, { wins = 0 }) => sum + wins, draws) < 2) return "";
  const counts = (seats.length === 2 ? seats : winners).map(
    ({ name, wins = 0 }) => `${name} ${wins}`,
  );
  return joined([...counts, draws && plural(draws, "draw")]);
}

/** Says who wants another match, or whom it waits for. @param {RoomState} state */
function rematch(state) {
  const people = state.seats.filter((seat) => !seat.guest && !seat.bot);
  /** @param {boolean} asked */
  const names = (asked) =>
    nameList(people.filter((seat) => Boolean(seat.rematch) === asked).map(({ name }) => name));
  if (state.own.some((seat) => seat.rematch))
    return `Waiting for ${names(false) || "someone to join"}`;
  return names(true) && `${names(true)} asked for a rematch`;
}

/** @type {(before: RoomState, state: RoomState) => string[]} */
export function seatChanges(before, state) {
  /** @param {Wire.Seat} seat */
  const who = (seat) =>
    (seat.guest ? null : (seat.player ?? seat.stands_in_for)) ?? `${seat.player} ${seat.name}`;
  const earlier = new Map(before.seats.map((seat) => [who(seat), seat]));
  const lines = state.seats.map((seat) => {
    const was = earlier.get(who(seat));
    earlier.delete(who(seat));
    if (!was) return `${seat.name} sat down.`;
    if (was.bot !== seat.bot)
      return seat.bot ? `A bot took over from ${was.name}.` : `${seat.name} took the seat back.`;
    if (seat.resigned && !was.resigned) return `${seat.name} resigned.`;
    if (seat.guest || was.online === seat.online) return "";
    return `${seat.name} ${seat.online ? "is back" : "went offline"}.`;
  });
  return [...lines.filter(Boolean), ...[...earlier.values()].map(({ name }) => `${name} left.`)];
}
