// The list of a room's players.

import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { joined, plural, range } from "../ui/text.js";
/** @import { RoomState } from "../games/state.js" */

/**
 * @param {RoomState} state
 * @param {import("./moderation.js").Manage} [manage] A replay has none.
 */
export function seats(state, manage) {
  const { capacity, spectators, outcome, phase, draws, muted } = state.room;
  /** @param {RoomState["seats"][number]} seat */
  const row = (seat) => {
    const isAwaited = state.awaited.some((turn) => turn.seat === seat.index);
    const open = manage?.(seat);
    const notes = [
      seat.guest ? "guest" : state.holds(seat.index) && "you",
      seat.stands_in_for && "bot",
      seat.resigned && "resigned",
      seat.rematch && !seat.bot && "ready",
      !seat.online && "offline",
      !seat.guest && muted?.includes(seat.player ?? "") && "muted",
      seat.wins && plural(seat.wins, "win"),
    ];
    return h(
      "li.score-row",
      { class: classes({ highlighted: isAwaited, disconnected: !seat.online }) },
      h("span.dot", { "aria-hidden": true }, outcome?.places[seat.index]),
      h("span.ellipsis", seat.name),
      h("span.secondary", joined(notes, ", ")),
      h("strong", phase !== "waiting" && state.game.badge(state, seat.index)),
      open && button("⋯", open, { class: "icon", "aria-label": `Manage ${seat.name}` }),
    );
  };
  const free = range(
    1,
    phase === "playing" || !manage ? 0 : Math.min(capacity - state.seats.length, 3),
  );
  return h(
    "section.seats.card",
    h(
      "div.heading",
      h("h2", "Players"),
      h(
        "span.secondary",
        joined([draws && plural(draws, "draw"), manage && `${spectators} watching`]),
      ),
    ),
    h(
      "ul",
      { tabindex: 0, "aria-label": "Players" },
      state.seats.map(row),
      free.map(() => h("li.score-row.free", h("span.dot"), h("span.secondary", "Free seat"))),
    ),
  );
}
