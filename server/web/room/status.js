// A room's status line and clock.

import { FORFEITS } from "../games/state.js";
import { classes, h } from "../ui/dom.js";
import { redrawIn } from "../ui/shell.js";
import { joined, nameList, plural, shortName } from "../ui/text.js";
/** @import { RoomState } from "../games/state.js" */
/** @import { Child } from "../ui/dom.js" */

const LOW_SECONDS = 10;
const TALLIED = 3;

/** Returns a headline and its detail. @type {(state: RoomState) => [string, string]} */
export function status(state) {
  const { room, game, ownTurn } = state;
  if (state.isHidden)
    return [
      "This heat is hidden",
      "All have the same hands, so it is shown once the round is over",
    ];
  if (room.outcome) {
    const isLate = state.isSeated && state.own[0].index >= room.outcome.places.length;
    const place = isLate
      ? "You have a seat in the next match"
      : state.ownPlace && `You are ${state.ownPlace}`;
    const next = room.pause_ms_left !== undefined && "Another match follows";
    return [
      describeOutcome(state, room.outcome),
      joined([place, rematch(state) || tally(state), next]),
    ];
  }
  if (state.isPaused) return game.pauseStatus?.(state) ?? ["A short pause", ""];
  const offline = nameList(
    state.absent.filter((seat) => !seat.guest).map(({ label }) => shortName(label)),
  );
  if (room.phase === "waiting" && room.tournament)
    return [`Waiting for ${offline || "the others"}`, "Whoever has not come in time forfeits"];
  if (room.phase === "waiting" && offline && !state.hasFreeSeat)
    return [`Waiting for ${offline}`, "The match starts when they are back"];
  if (room.phase === "waiting")
    return ["Waiting for players", `${state.seats.length} of ${room.capacity} seats taken`];
  const seats = ownTurn ? [ownTurn.seat] : state.awaited.map(({ seat }) => seat);
  const names = nameList(seats.map((seat) => state.shortName(seat)));
  const notes = [
    game.turnDetail?.(state, seats[0]),
    offline && `${offline} offline`,
    state.hasStandIn && "A bot has your seat",
  ];
  const own = state.own.length > 1 ? `Your turn, ${names}` : "Your turn";
  const others =
    game.isSimultaneous || seats.length > 1
      ? `Waiting for ${seats.length > 2 ? `${seats.length} players` : names}`
      : `${names}’s turn`;
  return [ownTurn ? own : others, joined(notes)];
}

/** @type {(state: RoomState, detail: string, ...controls: Child[]) => Child} */
export function statusBar(state, detail, ...controls) {
  // During a match the line keeps its height, so that the board does not move under a finger.
  const [over, wraps] = [state.room.phase === "finished", state.room.phase !== "playing"];
  const fit = { class: !wraps && "ellipsis" };
  const text = h("p", h("strong", fit, status(state)[0]), h("span", fit, detail));
  return h(
    "div.status",
    { class: classes({ own: state.ownTurn, over, wraps }) },
    text,
    ...controls,
  );
}

/** @param {{msLeft: number | null, isPaused: boolean}} state */
export function clock({ msLeft, isPaused }) {
  if (msLeft === null) return null;
  if (msLeft > 0) redrawIn(msLeft % 1000 || 1000);
  const seconds = Math.ceil(msLeft / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h(
    "span.clock",
    { role: "timer", class: seconds <= LOW_SECONDS && !isPaused && "low" },
    text,
  );
}

/** @type {(state: RoomState, outcome: Wire.Outcome) => string} */
function describeOutcome(state, { places, reason }) {
  if (reason === "abandoned") return "The match was abandoned";
  const seats = places.map((_, seat) => seat);
  const first = seats.filter((seat) => places[seat] === 1);
  const rest = seats.filter((seat) => places[seat] !== 1);
  /** @param {number[]} group */
  const names = (group) => nameList(group.map((seat) => state.shortName(seat)));
  const forfeits = Object.entries(FORFEITS).map(([forfeit, [, one, several = one]]) => {
    const group = seats.filter((seat) => state.room.seats[seat]?.forfeit === forfeit);
    return group.length && `${names(group)} ${group.length > 1 ? several : one}`;
  });
  const result = state.game.result?.(state, first[0]);
  const score = result ? ` with ${result}` : "";
  if (reason === "unfinished")
    return `Ended early${rest.length ? `: ${names(first)} ahead${score}` : seats.length > 1 ? ", all level" : score}`;
  const why = reason === "played" ? score : `: ${joined(forfeits, "; ")}`;
  if (seats.length === 1)
    return reason === "played" ? `${names(first)} finishes${why}` : `The match is over${why}`;
  if (!rest.length) return `A draw${why}`;
  return `${names(first)} ${first.length === 1 ? "wins" : "share the win"}${why}`;
}

/** Counts each player's wins here, once there has been a rematch. @param {RoomState} state */
function tally({ seats, room: { draws = 0, outcome, series } }) {
  const winners = seats.filter(({ wins }) => wins).sort((a, b) => (b.wins ?? 0) - (a.wins ?? 0));
  const lastWinners = outcome?.places.filter((place) => place === 1).length ?? 0;
  const fromLast = lastWinners === outcome?.places.length ? 1 : lastWinners;
  if (series || winners.reduce((sum, { wins = 0 }) => sum + wins, draws) <= fromLast) return "";
  const counts = (seats.length === 2 ? seats : winners.slice(0, TALLIED)).map(
    ({ label, wins = 0 }) => `${shortName(label)} ${wins}`,
  );
  return joined([...counts, draws && plural(draws, "draw")]);
}

/** Says who wants another match, or whom it waits for. @param {RoomState} state */
function rematch(state) {
  const people = state.seats.filter((seat) => !seat.guest && !seat.bot);
  /** @param {boolean} asked */
  const names = (asked) =>
    nameList(
      people.filter((seat) => Boolean(seat.rematch) === asked).map(({ label }) => shortName(label)),
    );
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
    const old = before.room.match === state.room.match ? before.allSeats[seat.index] : null;
    if (!was && seat.guest && old?.guest && !state.seats.some((it) => who(it) === who(old))) {
      earlier.delete(who(old));
      // A guest who only passes to another host keeps their name.
      return old.name === seat.name ? "" : `${old.label} is now called ${seat.label}.`;
    }
    if (!was) return `${seat.label} sat down.`;
    if (was.bot !== seat.bot)
      return seat.bot ? `A bot took over from ${was.label}.` : `${seat.label} took the seat back.`;
    if (seat.forfeit && !was.forfeit) return `${seat.label} ${FORFEITS[seat.forfeit][1]}.`;
    if (seat.guest || state.keepsScore || was.online === seat.online) return "";
    const isFirstVisit = before.room.tournament && before.room.phase === "waiting";
    return `${seat.label} ${!seat.online ? "went offline" : isFirstVisit ? "has come" : "is back"}.`;
  });
  const departures = [...earlier].map(([id, { label, player, forfeit }]) => {
    const cause = !forfeit && state.allSeats.find((seat) => who(seat) === id)?.forfeit;
    return `${label} ${FORFEITS[cause || (state.room.removed?.includes(player ?? "") ? "removed" : "left")][1]}.`;
  });
  return [...lines.filter(Boolean), ...departures];
}

/** Tells of the owner's orders, as far as they concern this player.
 * @type {(before: RoomState, state: RoomState, player: string) => string[]} */
export function orderChanges(before, state, player) {
  /** @type {[holds: (state: RoomState) => unknown, begun: string, ended: string][]} */
  const orders = [
    [({ room }) => room.locked, "The room is locked.", "The room is unlocked."],
    [({ room }) => room.no_chat, "The chat is off.", "The chat is on again."],
    [
      ({ room }) => room.muted?.includes(player),
      "You are muted, and keep this name meanwhile.",
      "You can speak again.",
    ],
    [
      (it) => it.isOwner && !it.isInCharge,
      "Until the room’s owner is back, you can start matches.",
      "",
    ],
  ];
  const changed = orders.filter(([holds]) => Boolean(holds(before)) !== Boolean(holds(state)));
  return changed.map(([holds, begun, ended]) => (holds(state) ? begun : ended)).filter(Boolean);
}
