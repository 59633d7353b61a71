// What can be done in a room besides moving, as it stands.

import { openAccount } from "../account/account.js";
import { choose, chooseBot, prompt } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { navigate } from "../ui/navigation.js";
import { openDialog } from "../ui/shell.js";
import { isMuted, toggleMuted } from "../ui/chime.js";
/** @import { User } from "../account/user.js" */
/** @import { Table } from "../games/state.js" */

/** @typedef {[label: string, act: () => unknown] | false} Offer */

/** The one thing that the room is waiting for from this page. @type {(user: User, table: Table) => Offer} */
export function nextStep(user, table) {
  const { phase, code, match, capacity } = table.room;
  const join = () => user.enter({ type: "join", room: code });
  const start = () => user.ask({ type: "start", match });
  if (table.hasStandIn) return ["Take it back", join];
  if (table.player === null && table.seats.some(({ player }) => player === user.player))
    return ["Play your seat", join];
  if (phase === "playing") return false;
  if (table.isOwner && phase === "waiting")
    return capacity > 2 && table.seats.length > 0 && ["Start now", start];
  if (!table.isSeated)
    return table.isOwner ? ["Start another", start] : table.hasFreeSeat && ["Take a seat", join];
  const label = table.seats.length > 1 ? "Rematch" : "Play again";
  return (
    phase === "finished" &&
    !table.own.some((seat) => seat.rematch) && [label, () => user.ask({ type: "rematch", match })]
  );
}

/** The ways to fill a seat. @type {(user: User, table: Table) => Offer[]} */
export function seating(user, table) {
  const { phase, capacity } = table.room;
  if (phase === "playing" && !table.game.takesLatecomers?.(table)) return [];
  const mayGrow = capacity < table.game.seats[1];
  const addGuest = () =>
    prompt(
      { title: "Add a guest", label: "Who shares this device?", verb: "Seat them" },
      async (guest) => Boolean(await user.ask({ type: "add_seat", guest })),
    );
  const addBot = () => chooseBot((bot) => user.ask({ type: "add_seat", bot }));
  return [
    table.isOwner &&
      table.hasFreeSeat &&
      !table.game.takesLatecomers?.(table) && ["Add a bot", addBot],
    (table.isSeated || table.isOwner) &&
      !table.game.hasSecrets &&
      (table.hasFreeSeat || mayGrow) && ["Add a guest", addGuest],
    table.isSeated &&
      !table.hasFreeSeat &&
      mayGrow && ["Open another seat", () => user.ask({ type: "add_seat", open: true })],
  ];
}

/** @type {(user: User, table: Table) => void} */
export function openMenu(user, table) {
  const { match, phase, capacity } = table.room;
  const absent = table.awaited.find(({ seat }) => !table.room.seats[seat]?.online)?.seat ?? -1;
  const handOver = () =>
    chooseBot((bot) => user.ask({ type: "hand_over", match: match ?? "", seat: absent, bot }));
  const showRules = () =>
    openDialog("How to play", () => table.game.rules(table).map((rule) => h("p", {}, rule)));
  choose("Menu", [
    ["How to play", showRules],
    phase === "finished" && ["Watch the replay", () => navigate(`/m/${match}`)],
    ...seating(user, table),
    table.isOwner && absent >= 0 && [`Hand ${table.name(absent)}’s seat to a bot`, handOver],
    table.isOwner &&
      phase === "finished" &&
      capacity > 2 && ["Start without waiting", () => user.ask({ type: "start", match })],
    [isMuted() ? "Turn the sound on" : "Turn the sound off", toggleMuted],
    [`You are ${user.welcome?.name}…`, () => openAccount(user)],
    table.isPlaying && ["Resign", () => resign(user, table)],
    (table.isSeated || table.isOwner) && ["Leave the room", () => leave(user, table)],
  ]);
}

/** @type {Offer} */
const PLAY_ON = ["No, play on", () => {}];

/** @type {(user: User, table: Table) => void} */
function resign(user, { own, room: { match } }) {
  /** @type {Offer[]} */
  const answers = own.map(({ name, index: seat, resigned, guest }) => {
    const label = own.length > 1 || guest ? `Resign for ${name}` : "Yes, resign";
    return !resigned && [label, () => user.ask({ type: "resign", match, seat })];
  });
  choose("Resign this match?", [PLAY_ON, ...answers]);
}

/** @type {(user: User, table: Table) => void} */
function leave(user, table) {
  const go = async () => (await user.ask({ type: "leave" })) && navigate("/", "replaceState");
  if (table.isPlaying) choose("Leaving resigns this match", [PLAY_ON, ["Resign and leave", go]]);
  else go();
}
