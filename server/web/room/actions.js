// What a player can do in a room besides moving: seating, starting, resigning and leaving.

import { openAccount } from "../account/account.js";
import { isMuted, toggleMuted } from "../ui/chime.js";
import { chooseBot, openChoices, openPrompt } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { navigate } from "../ui/navigation.js";
import { openDialog } from "../ui/shell.js";
import { shortName } from "../ui/text.js";
/** @import { User } from "../account/user.js" */
/** @import { RoomState } from "../games/state.js" */
/** @import { BoardContext } from "../games/types.js" */
/** @import { Choice } from "../ui/controls.js" */

/** Gives the address that a room was come to from. @param {Wire.RoomMessage} room */
export const backFrom = ({ tournament }) => (tournament ? `/t/${tournament}` : "/");

/** Returns what the room is waiting for this player to do, if anything. @type {(user: User, context: BoardContext) => Choice} */
export function nextStep(user, context) {
  const { state } = context;
  const { phase, code, match, capacity } = state.room;
  const join = () => user.enter({ type: "join", room: code });
  const start = () => user.ask({ type: "start", match });
  if (state.hasStandIn) return ["Take it back", join];
  if (state.player === null && state.seats.some(({ player }) => player === user.player))
    return ["Play your seat", join];
  if (state.room.tournament && !(state.keepsScore && state.isPlaying))
    return (
      phase === "finished" &&
      state.msLeft === null && ["Table", () => navigate(backFrom(state.room))]
    );
  if (state.keepsScore && phase !== "waiting") return scorersNextStep(user, context);
  if (phase === "playing") return false;
  if (state.isOwner && phase === "waiting")
    return capacity > 2 && state.seats.length >= state.game.seats[0] && ["Start now", start];
  if (!state.isSeated)
    return state.isOwner ? ["Start another", start] : state.hasFreeSeat && ["Take a seat", join];
  const label = state.seats.length > 1 ? "Rematch" : "Play again";
  return (
    phase === "finished" &&
    !state.own.some((seat) => seat.rematch) && [label, () => user.ask({ type: "rematch", match })]
  );
}

/** @type {(user: User, context: BoardContext) => Choice} */
function scorersNextStep(user, context) {
  const { state } = context;
  const { phase, match, locked } = state.room;
  if (!state.isSeated && !state.isOwner)
    return (state.hasFreeSeat || !locked) && ["Take a seat", () => comeLate(user, state)];
  if (phase === "playing") return state.game.nextStep?.(context) ?? false;
  const ask = () =>
    openChoices("Close this sheet? It can then no longer be corrected.", [
      ["No, not yet", () => {}],
      ["Yes, start the next game", () => user.ask({ type: "start", match })],
    ]);
  return ["Next game", ask];
}

/** @type {(user: User, state: RoomState) => Promise<unknown>} */
async function comeLate(user, { hasFreeSeat, room }) {
  // One key for this player and match opens one seat, however often they tap.
  const key = `late ${room.match}`;
  if (hasFreeSeat || (await user.ask({ type: "add_seat", open: true, key })))
    return user.enter({ type: "join", room: room.code });
}

/** @type {(user: User, state: RoomState) => Choice[]} */
export function seatChoices(user, state) {
  const { phase, capacity } = state.room;
  if ((phase === "playing" && !state.keepsScore) || state.room.tournament) return [];
  const mayGrow = capacity < state.game.seats[1];
  const addGuest = () =>
    openPrompt(
      { title: "Add a guest", label: "Who shares this device?", verb: "Seat them" },
      async (guest) => Boolean(await user.ask({ type: "add_seat", guest })),
    );
  const addBot = () => chooseBot((bot) => user.ask({ type: "add_seat", bot }));
  const isUnseated =
    (state.isOwner || state.isSeated) && !state.hasStandIn && state.own.every(({ guest }) => guest);
  /** @type {Choice} */
  const sit = isUnseated &&
    state.hasFreeSeat && ["Take a seat", () => user.enter({ type: "join", room: state.room.code })];
  if ((state.room.locked && !state.isInCharge) || state.room.muted?.includes(user.player ?? ""))
    return [sit];
  return [
    sit,
    (state.isInCharge || (state.isOwner && state.seats.length < 2)) &&
      state.hasFreeSeat &&
      state.game.bots &&
      !state.keepsScore && ["Add a bot", addBot],
    (state.isSeated || state.isOwner) &&
      !state.game.secrets &&
      (state.hasFreeSeat || mayGrow) && ["Add a guest", addGuest],
    state.isSeated &&
      !state.hasFreeSeat &&
      mayGrow && ["Open another seat", () => user.ask({ type: "add_seat", open: true })],
  ];
}

/** @type {(user: User, context: BoardContext, controls: Choice) => void} */
export function openMenu(user, context, controls) {
  const { state } = context;
  const { match, phase, capacity } = state.room;
  const absent =
    state.awaited.find(({ seat }) => state.absent.some(({ index }) => index === seat))?.seat ?? -1;
  const handOver = () =>
    chooseBot((bot) => user.ask({ type: "hand_over", match: match ?? "", seat: absent, bot }));
  const showRules = () =>
    openDialog("How to play", () => state.game.rules(state).map((rule) => h("p", rule)));
  openChoices("Menu", [
    ["How to play", showRules],
    phase === "finished" && ["Watch the replay", () => navigate(`/m/${match}`)],
    controls,
    state.isOwner && ["Show on a big screen", () => offerScreen(state.room)],
    ...seatChoices(user, state),
    state.isOwner && absent >= 0 && [`Hand ${state.shortName(absent)}’s seat to a bot`, handOver],
    state.isOwner &&
      phase === "finished" &&
      !state.keepsScore &&
      capacity > 2 && ["Start without waiting", () => user.ask({ type: "start", match })],
    [isMuted() ? "Turn the sound on" : "Turn the sound off", toggleMuted],
    [`You are ${shortName(user.welcome?.name ?? "").replace(/…$/, "")}…`, () => openAccount(user)],
    ...(state.game.menu?.(context) ?? []),
    state.isPlaying && !state.keepsScore && ["Resign", () => resign(user, state)],
    (state.isSeated || state.isOwner) &&
      !state.room.tournament && ["Leave the room", () => leave(user, state)],
  ]);
}

/** @param {{code: string, locked?: boolean}} shown */
export function offerScreen({ code, locked }) {
  const path = `/screen/${code}`;
  const invitation = new Invitation(path);
  openDialog("Show on a big screen", () => [
    h("a.button.primary", { href: path, target: "_blank" }, "Open it on this device"),
    h("p", "Or open this link on the projector’s computer:"),
    invitation.linkField(),
    locked && h("p.secondary", "For another device, unlock the room until the screen shows it."),
  ]);
}

/** @type {Choice} */
const PLAY_ON = ["No, play on", () => {}];

/** @type {(user: User, state: RoomState) => void} */
function resign(user, { own, room: { match } }) {
  /** @type {Choice[]} */
  const answers = own.map(({ label: name, index: seat, resigned, guest }) => {
    const label = own.length > 1 || guest ? `Resign for ${name}` : "Yes, resign";
    return !resigned && [label, () => user.ask({ type: "resign", match, seat })];
  });
  openChoices("Resign this match?", [PLAY_ON, ...answers]);
}

/** @type {(user: User, state: RoomState) => void} */
function leave(user, state) {
  const go = async () => (await user.ask({ type: "leave" })) && navigate("/", "replaceState");
  const who = state.own.length > 1 ? "you and your guests" : "you";
  if (!state.isPlaying) go();
  else if (state.keepsScore)
    openChoices(`The rest bowl on without ${who}`, [
      PLAY_ON,
      ["Leave, keeping the score so far", go],
    ]);
  else openChoices("Leaving resigns this match", [PLAY_ON, ["Resign and leave", go]]);
}
