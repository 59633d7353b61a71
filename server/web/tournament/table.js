// A tournament's table, on its page and as a file.

import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { hashed, joined, withTag } from "../ui/text.js";
import { pointsText } from "./state.js";
/** @import { Child, VNode } from "../ui/dom.js" */
/** @import { TournamentState } from "./state.js" */

/**
 * @param {TournamentState} state
 * @param {{title: string, rows: Wire.Entrant[], most: number, more: Child, remove?: (id: string) => void}} table
 *   Beyond `most` rows it has only the player's own, and then `more`.
 * @returns {VNode}
 */
export function tableCard(state, { title, rows, most, more, remove }) {
  const isOwn = rows === state.wire.entrants;
  const isRanked = !isOwn || state.wire.round > 0;
  const hasPoints = isRanked && !(isOwn && state.wire.format === "knockout");
  /** @param {Wire.Entrant} row */
  const line = ({
    id,
    name,
    tag,
    rank,
    points,
    tiebreaks,
    withdrawn,
    removed,
    knocked_out,
    note,
  }) =>
    h(
      "li.score-row",
      { class: classes({ own: id === state.player, out: withdrawn || knocked_out }) },
      isRanked && h("span.dot.place", rank),
      h(
        "div",
        h("span.ellipsis", h("bdi", name)),
        h(
          "span.secondary",
          joined([
            hashed(tag),
            withdrawn && (removed ? "removed" : "withdrawn"),
            note ?? (knocked_out && "knocked out"),
          ]),
        ),
      ),
      hasPoints && h("span.secondary", tiebreaks.join(" · ")),
      hasPoints && h("strong", pointsText(points)),
      remove &&
        !withdrawn &&
        button("×", () => remove(id), {
          class: "icon",
          "aria-label": `Remove ${withTag(name, tag)}`,
        }),
    );
  const tiebreaks = isOwn && isRanked && joined(state.format.tiebreaks);
  return h(
    "section.card.entrants",
    { "aria-label": title },
    h("div.heading", h("h2", title), tiebreaks && h("span.secondary", tiebreaks)),
    h("ul", rows.filter(({ id }, index) => index < most || id === state.player).map(line)),
    !rows.length && h("p.secondary", "Nobody has entered yet."),
    rows.length > most && more,
  );
}

/** Puts an apostrophe wherever a spreadsheet could start a formula, as the terminal does.
 * @param {unknown} value */
function cell(value) {
  const guard = (/** @type {string} */ part) =>
    /^[\s"]*[-=+@]/.test(part.normalize("NFKC").replace(/[\u2010-\u2015\u2212]/g, "-"))
      ? `'${part}`
      : part;
  return `"${String(value ?? "")
    .split(";")
    .map(guard)
    .join(";")
    .replaceAll('"', '""')}"`;
}

/** @param {TournamentState} state */
export function saveTable({ wire, format }) {
  const tiebreaks = format.tiebreaks.map((it) =>
    it.toLowerCase().replace(" score", "").replace("-", "_"),
  );
  const rows = wire.entrants.map((it) => {
    const overall = wire.overall?.find(({ id }) => id === it.id);
    return [
      it.rank,
      it.name,
      it.id,
      it.points,
      ...it.tiebreaks,
      it.withdrawn ? "yes" : "no",
      overall?.rank,
      overall?.points,
    ];
  });
  const head = [
    "rank",
    "name",
    "id",
    "points",
    ...tiebreaks,
    "withdrawn",
    "overall_rank",
    "overall_points",
  ];
  // Without the byte order mark, Excel reads the file in the system's old encoding.
  const text = ["\ufeff", ...[head, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`)];
  download(new Blob(text, { type: "text/csv" }), `turnhall-${wire.code}.csv`);
}
