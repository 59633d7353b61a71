// The people of a room.

import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { counted, range } from "../ui/text.js";
/** @import { Table } from "../games/state.js" */

/**
 * @param {Table} table
 * @param {import("./moderation.js").Manage} [manage] Absent in a replay.
 */
export function seats(table, manage) {
  const { capacity, spectators, outcome, phase, draws, muted } = table.room;
  /** @param {Table["seats"][number]} seat */
  const row = (seat) => {
    const isAwaited = table.awaited.some((turn) => turn.seat === seat.index);
    const open = manage?.(seat);
    const notes = [
      seat.guest ? "guest" : table.holds(seat.index) && "you",
      seat.stands_in_for && "bot",
      seat.resigned && "resigned",
      seat.rematch && !seat.bot && "ready",
      !seat.online && "offline",
      !seat.guest && muted?.includes(seat.player ?? "") && "muted",
      seat.wins && counted(seat.wins, "win"),
    ];
    return h(
      "li",
      { class: classes({ awaited: isAwaited, away: !seat.online }) },
      h("span.dot", { "aria-hidden": true }, outcome?.places[seat.index]),
      h("span.name", {}, seat.name),
      h("span.soft", {}, notes.filter(Boolean).join(", ")),
      h("strong", {}, phase !== "waiting" && table.game.badge(table, seat.index)),
      open && button("⋯", open, { class: "icon", "aria-label": `Manage ${seat.name}` }),
    );
  };
  const free = range(
    1,
    phase === "playing" || !manage ? 0 : Math.min(capacity - table.seats.length, 3),
  );
  return h(
    "section.seats.card",
    {},
    h(
      "div.heading",
      {},
      h("h2", {}, "Players"),
      h(
        "span.soft",
        {},
        [draws && counted(draws, "draw"), manage && `${spectators} watching`]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
    h(
      "ul",
      { tabindex: 0, "aria-label": "Players" },
      table.seats.map(row),
      free.map(() => h("li.free", {}, h("span.dot"), h("span.soft", {}, "Free seat"))),
    ),
  );
}
