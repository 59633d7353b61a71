// Names in boxes of a fixed size, as on the big screen.

import { h } from "../ui/dom.js";
import { hashed, joined, ordinal, shortName, withTag } from "../ui/text.js";
/** @import { RoomState } from "./state.js" */

/** A name that is wider than this many ordinary letters is set smaller, on two lines. */
const ONE_LINE = 10;
/** A step of the podium has room for this many names. */
const MOST_NAMED = 6;

/** Only the name is ever cut short, and never the tag that tells it from another.
 * @type {(person: {name: string, tag?: string}) => import("../ui/dom.js").VNode} */
export function fitted({ name, tag }) {
  const wide = name.match(/[\p{Lu}\p{Lo}mw]/gu) ?? [];
  const isLong = name.length + wide.length / 2 + (tag?.length ?? 0) > ONE_LINE;
  return h(
    "span.name",
    { class: isLong && "long" },
    h("span", name),
    tag && h("small", hashed(tag)),
  );
}

/** @type {(state: RoomState, seat: number) => import("../ui/dom.js").VNode} */
export const fittedName = ({ room }, seat) => fitted(room.seats[seat]);

/** Draws the first three places, with what each achieved.
 * @type {(people: {name: string, tag?: string, place: number, result: string}[]) => import("../ui/dom.js").VNode} */
export function podium(people) {
  const steps = [2, 1, 3].map((place) => {
    const step = people.filter((person) => person.place === place);
    const named = step
      .slice(0, MOST_NAMED)
      .map(({ name, tag }) => shortName(withTag(name, tag), 15));
    const more = step.length > MOST_NAMED && `${step.length - MOST_NAMED} more`;
    const names =
      step.length > 2 ? h("span.tie", joined([...named, more], ", ")) : step.map(fitted);
    return (
      step.length > 0 &&
      h(
        "li",
        { class: `place-${place}` },
        h("p", names),
        h("b", joined([ordinal(place), step[0].result])),
      )
    );
  });
  return h("ul.podium", { "aria-label": "Podium" }, steps);
}
