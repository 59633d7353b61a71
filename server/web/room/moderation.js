// What a room's owner can do to keep order: about one person, and about the whole room.

import { guestChoices } from "../games/guests.js";
import { button, openChoices } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openDialog, redraw } from "../ui/shell.js";
import { shortName, withTag } from "../ui/text.js";
/** @import { User } from "../account/user.js" */
/** @import { RoomState } from "../games/state.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * A person is a seat, a watcher, or the speaker of a chat line.
 * @typedef {Pick<Wire.Seat, "name" | "player" | "tag" | "guest" | "guest_id" | "stands_in_for"> & {index?: number, online?: boolean}} Person
 * @typedef {(person: Person) => (() => void) | false} Manage
 */

/**
 * @param {User} user
 * @param {RoomState} state
 * @param {Person} person
 * @returns {(() => void) | false} The function opens the choices, if there are any.
 */
export function moderation(
  user,
  state,
  { name, tag, player, index, guest, guest_id, online, stands_in_for },
) {
  const { isOwner, isInCharge, room } = state;
  const isSpare = !player || player === user.player || (!online && player !== room.opener);
  const mayFree =
    isOwner &&
    (isInCharge || isSpare) &&
    index !== undefined &&
    room.phase !== "playing" &&
    !room.quick;
  const person = (player ?? stands_in_for) || "";
  const other =
    isInCharge && !guest && person !== user.player && !room.removed?.includes(person) && person;
  const forGuest = guestChoices(state, { name, player, guest_id }, async (it) =>
    Boolean(await user.ask(it)),
  );
  if (!mayFree && !other && !forGuest.some(Boolean)) return false;
  const [label, shouldMute] = [shortName(withTag(name, tag)), !room.muted?.includes(person)];
  return () =>
    openChoices(label, [
      ...forGuest,
      mayFree &&
        !forGuest[1] && ["Free this seat", () => user.ask({ type: "free_seat", seat: index })],
      !!other && [
        shouldMute ? "Mute" : "Unmute",
        () => user.ask({ type: "mute", player: other, muted: shouldMute }),
      ],
      !!other && !room.quick && ["Remove from the room", () => remove(user, state, other, label)],
    ]);
}

/** @type {(user: User, state: RoomState, player: string, name: string) => void} */
function remove(user, state, player, name) {
  const opponents = state.seats.filter((seat) => !seat.resigned && seat.player !== user.player);
  const resigns =
    state.isPlaying && opponents.length > 0 && opponents.every((it) => it.player === player);
  openChoices(resigns ? `Removing ${name} resigns this match` : `Remove ${name}?`, [
    ["No, they stay", () => {}],
    [
      resigns ? "Resign and remove them" : "Yes, remove them",
      () => user.ask({ type: "remove", player }),
    ],
  ]);
}

/** The dialog that locks the room, turns its chat off, and lists those who have no seat. */
export class RoomControls {
  /** @type {Wire.PeopleMessage | null} */
  people = null;
  #isAsking = false;
  /** The people are asked for again when the dialog is drawn for a newer state. @type {RoomState | null} */
  #askedAt = null;
  #user;

  /** @param {User} user */
  constructor(user) {
    this.#user = user;
  }

  /** @param {() => RoomState} current */
  open(current) {
    openDialog("Room controls", () => this.#view(current()));
  }

  /** @param {RoomState} state */
  async #refresh(state) {
    if (this.#isAsking || this.#askedAt === state) return;
    [this.#isAsking, this.#askedAt] = [true, state];
    await this.#user.client?.request({ type: "people" });
    this.#isAsking = false;
    redraw();
  }

  /** @param {RoomState} state */
  #view(state) {
    this.#refresh(state);
    const [user, { locked, no_chat }] = [this.#user, state.room];
    const { watchers = [], muted = [], removed = [] } = this.people ?? {};
    return [
      button(locked ? "Unlock the room" : "Lock the room", () =>
        user.ask({ type: "lock", locked: !locked }),
      ),
      h("p.secondary", "While it is locked, only those who are here now can come and go."),
      !user.welcome?.server.no_chat &&
        button(no_chat ? "Turn the chat on" : "Turn the chat off", () =>
          user.ask({ type: "set_chat", on: Boolean(no_chat) }),
        ),
      list("Watching", watchers, "Manage", (person) =>
        (moderation(user, state, person) || redraw)(),
      ),
      list("Muted", muted, "Unmute", ({ player }) =>
        user.ask({ type: "mute", player, muted: false }),
      ),
      list("Removed", removed, "Let back in", ({ player }) =>
        user.ask({ type: "readmit", player }),
      ),
    ].flat();
  }
}

/** @type {(title: string, people: Wire.Person[], verb: string, act: (person: Wire.Person) => unknown) => Child} */
function list(title, people, verb, act) {
  /** @param {Wire.Person} person */
  const row = (person) =>
    h(
      "li.score-row",
      { key: person.player },
      h("span.ellipsis", person.name),
      h("span.secondary", `#${person.tag}`),
      button(verb, () => act(person), {
        class: "text-button",
        "aria-label": `${verb} ${person.name}`,
      }),
    );
  return people.length > 0 && h("section.people", h("h3", title), h("ul", people.map(row)));
}
