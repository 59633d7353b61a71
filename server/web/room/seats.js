// The list of a room's players.

import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { hashed, joined, plural, range } from "../ui/text.js";
/** @import { RoomState } from "../games/state.js" */

/**
 * @param {RoomState} state
 * @param {import("./moderation.js").Manage} [manage] A replay has none.
 * @param {import("../ui/dom.js").Child} [controls] These are for the room's owner.
 */
export function seats(state, manage, controls) {
  const { capacity, spectators, outcome, phase, draws, muted, removed } = state.room;
  /** @param {RoomState["seats"][number]} seat */
  const row = (seat) => {
    const isAwaited = state.awaited.some((turn) => turn.seat === seat.index);
    const isAbsent = state.absent.includes(seat);
    const open = !seat.left && manage?.(seat);
    const notes = [
      seat.guest ? "guest" : state.holds(seat.index) && "you",
      seat.stands_in_for && "bot",
      state.forfeitNote(seat.index) ??
        (seat.left && (removed?.includes(seat.player ?? "") ? "removed" : "left")),
      seat.rematch && !seat.bot && "ready",
      isAbsent && "offline",
      !seat.guest && muted?.includes(seat.player ?? "") && "muted",
      seat.wins && plural(seat.wins, "win"),
    ];
    return h(
      "li.score-row",
      { class: classes({ highlighted: isAwaited, disconnected: isAbsent }) },
      h(
        "span.dot",
        { "aria-hidden": true, class: outcome && "place" },
        outcome?.places[seat.index],
      ),
      h("span.ellipsis", seat.name),
      h("span.secondary", joined([hashed(seat.tag), joined(notes, ", ")])),
      h("strong", phase !== "waiting" && state.game.badge(state, seat.index)),
      open &&
        button("⋯", open, { class: "icon", "aria-label": `Manage ${state.name(seat.index)}` }),
    );
  };
  // A result names all who played, wherever they are now.
  const shown = state.allSeats.filter(({ left, forfeit }) => !left || forfeit || outcome);
  if (outcome) shown.sort((a, b) => state.byPlace(a.index, b.index));
  const free = range(
    1,
    phase === "playing" || !manage || !state.hasFreeSeat
      ? 0
      : Math.min(capacity - state.seats.length, 3),
  );
  return h(
    "section.seats.card",
    h(
      "div.heading",
      h("h2", "Players"),
      h(
        "span.secondary",
        joined([
          draws && plural(draws, "draw"),
          state.room.locked && "locked",
          manage && `${spectators} watching`,
        ]),
      ),
    ),
    h(
      "ul",
      { tabindex: 0, "aria-label": "Players" },
      shown.map(row),
      free.map(() => h("li.score-row.free", h("span.dot"), h("span.secondary", "Free seat"))),
    ),
    controls,
  );
}
