// A tournament's table on the big screen. One that is too long is shown a page at a time.

import { pointsText } from "../tournament/state.js";
import { cssVariables, h, memoised } from "../ui/dom.js";
import { redrawIn } from "../ui/shell.js";
import { hashed } from "../ui/text.js";
/** @import { VNode } from "../ui/dom.js" */

/** The back row can read this many lines on a screen. */
export const MOST_LINES = 32;
const MOST_ROWS = 2 * MOST_LINES;
const PAGE_MS = 8000;

/** Gives the page whose turn it is, from 0. @param {number} pages */
export function pageNow(pages) {
  if (pages > 1) redrawIn(PAGE_MS - (performance.now() % PAGE_MS));
  return Math.floor(performance.now() / PAGE_MS) % pages;
}

/** A name on one line, which is cut short before its tag is. @type {(person: {name: string, tag?: string}) => VNode} */
export const oneLine = ({ name, tag }) =>
  h("span.name.long", h("span", name), tag && h("small", hashed(tag)));

/** @type {(label: string, rows: Wire.Entrant[]) => VNode} */
export const bigTable = (label, rows) =>
  tablePage(rows, pageNow(Math.ceil(rows.length / MOST_ROWS) || 1), label);

/** @type {(rows: Wire.Entrant[], page: number, label: string) => VNode} */
const tablePage = memoised((rows, page, label) => {
  const columns = rows.length > MOST_LINES / 2 ? 2 : 1;
  const size = Math.min(rows.length, MOST_ROWS);
  const shown = rows.slice(size * page).slice(0, size);
  const line = (/** @type {Wire.Entrant} */ row) =>
    h(
      "li",
      { class: row.withdrawn && "out" },
      h("b", row.rank),
      oneLine(row),
      h("b", pointsText(row.points)),
    );
  const ref = cssVariables({ columns, rows: Math.max(12, Math.ceil(size / columns)) });
  return h("ul.big-table", { "aria-label": label, ref }, shown.map(line));
});
