// The big screen before a room or a tournament starts: its QR code, and who has come.

import { fitted } from "../games/names.js";
import { cssVariables, h } from "../ui/dom.js";
/** @import { Child, VNode } from "../ui/dom.js" */

const ROWS = 14;
/** Beyond this many, the last to have come are shown. */
const MOST_SHOWN = 5 * ROWS;

/** @type {(title: string, call: string, code: string, invitation: import("../ui/invitation.js").Invitation, beside: Child) => VNode} */
export const gathering = (title, call, code, invitation, beside) =>
  h(
    "div.hall.gathering",
    h(
      "section.join-info",
      h("h1", title),
      invitation.qr(),
      h("p", call, h("strong", invitation.address)),
      h("p.code", code),
    ),
    beside,
  );

/** @type {(headline: string, detail: string, people: {name: string, tag?: string}[], expected?: number) => VNode} */
export function arrivals(headline, detail, people, expected = 1) {
  const shown = people.slice(-MOST_SHOWN);
  const columns = Math.ceil(Math.max(expected, shown.length) / ROWS);
  const names = shown.map((person) => h("li", fitted(person)));
  return h(
    "section.arrivals",
    h("h2", headline),
    h("p", detail),
    h(
      "ul",
      { "aria-label": "Players", class: columns > 3 && "small", ref: cssVariables({ columns }) },
      names,
    ),
  );
}
