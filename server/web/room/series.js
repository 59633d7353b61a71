// The games that a room has kept score of: each person's scores and totals, and a way to each sheet.

import { h } from "../ui/dom.js";
import { withTag } from "../ui/text.js";
/** @import { VNode } from "../ui/dom.js" */

/** @type {(series: Wire.Series) => VNode} */
export function seriesTable({ matches, rows }) {
  const scores = rows.flatMap(({ games }) => games);
  const hasHandicaps = scores.some((score) => score?.handicap);
  /** @type {(scratch: string | number, total: number) => VNode} */
  const cell = (scratch, total) => h("td", scratch, hasHandicaps && h("span.secondary", total));
  /** @param {Wire.SeriesRow} row */
  const row = ({ name, tag, games, scratch, total }) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("span.ellipsis", withTag(name, tag))),
      games.map((it) =>
        it
          ? cell(`${it.scratch}${it.unfinished ? "*" : ""}`, it.scratch + it.handicap)
          : h("td", "–"),
      ),
      cell(scratch, total),
    );
  const links = matches.map((id, index) =>
    h("th", h("a", { href: `/m/${id}`, "aria-label": `Sheet of game ${index + 1}` }, index + 1)),
  );
  const table = h(
    "table",
    h("thead", h("tr", h("th", "Game"), links, h("th", "Total"))),
    h("tbody", rows.map(row)),
  );
  return h(
    "section.series.card",
    h("h2", "Series"),
    h("div", { tabindex: 0, role: "group", "aria-label": "Series" }, table),
    h(
      "p.secondary",
      hasHandicaps && "Under each scratch score is that with handicap. ",
      scores.some((score) => score?.unfinished) && "* is unfinished. ",
      "A game’s number opens its sheet.",
    ),
  );
}
