// The classic sheet: ten boxes of marks over running totals, for each bowler.

import { button } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { joined, range } from "../../ui/text.js";
import { openBowler, openFrame } from "./corrections.js";
import { scoreOf, viewOf } from "./view.js";
/** @import { VNode } from "../../ui/dom.js" */
/** @import { BoardContext } from "../types.js" */
/** @import { Keypad } from "./keypad.js" */

/** @type {Record<string, string | undefined>} */
const SPOKEN = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

/** A list is scrolled again only when the bowler or its height changes. @type {WeakMap<Element, string>} */
const scrolledTo = new WeakMap();

/**
 * @param {BoardContext} context
 * @param {Keypad | null} keypad If given, names and frames can be tapped to change them.
 */
export function sheets(context, keypad) {
  const view = viewOf(context.state);
  const up = keypad ? keypad.bowler(view) : view.up;
  /** @param {Element} list */
  const ref = (list) => {
    const place = `${up} ${list.clientHeight}`;
    if (scrolledTo.get(list) === place) return;
    scrolledTo.set(list, place);
    const row = list.children[up ?? 0];
    if (row instanceof HTMLElement)
      list.scrollTop = row.offsetTop + row.offsetHeight - list.clientHeight;
  };
  // A long list may be cut off, so at the end the winner comes first.
  const { room, byPlace } = context.state;
  const isRanked = room.outcome && (view.sheets.length > 3 || room.seats.some((it) => it.resigned));
  const order = [...view.sheets.keys()].sort(isRanked ? byPlace : () => 0);
  const rows = order.map((seat) => sheet(context, seat, seat === up, keypad));
  return h(
    "div.sheets.card",
    h(
      "div.frames.numbers",
      { "aria-hidden": true },
      range(1, 10).map((frame) => h("span", frame)),
    ),
    h("div.bowlers", { ref, tabindex: 0, role: "group", "aria-label": "Score sheet" }, rows),
  );
}

/** @type {(context: BoardContext, seat: number, isUp: boolean, keypad: Keypad | null) => VNode} */
function sheet(context, seat, isUp, keypad) {
  const view = viewOf(context.state);
  const sheet = view.sheets[seat];
  const name = context.state.name(seat);
  const out = context.state.forfeitNote(seat);
  const isLive = view.up !== null && sheet.next && !out;
  const notes = [
    out,
    sheet.handicap > 0 && `+${sheet.handicap}`,
    isLive && (sheet.away ? "away" : `max ${sheet.best_possible + sheet.handicap}`),
  ];
  const head = [
    h("span.ellipsis", name),
    h("span.secondary", joined(notes)),
    h("strong", scoreOf(sheet)),
  ];
  /** @param {number} number */
  const box = (number) => {
    const frame = sheet.frames[number - 1];
    const balls = frame?.balls ?? [];
    const spoken = balls.map(
      ({ mark, split }) => `${SPOKEN[mark] ?? mark}${split ? " split" : ""}`,
    );
    const label = `${name}, frame ${number}: ${joined([...spoken, frame?.total != null && `total ${frame.total}`], ", ")}`;
    const marks = balls.map(({ mark, split }) =>
      h("b", { class: classes({ split, clear: "X/".includes(mark) }) }, mark),
    );
    const isStrike = number < 10 && balls[0]?.mark === "X";
    const inside = [
      h("span.marks", { class: isStrike && "strike", "aria-hidden": true }, marks),
      h("span.running-total", { "aria-hidden": true }, frame?.total),
      frame && h("span.visually-hidden", keypad && "Correct ", label),
    ];
    const style = { class: classes({ box: true, next: isUp && sheet.next?.frame === number }) };
    return keypad && frame
      ? button(inside, () => openFrame(context, seat, number), style)
      : h("div", style, inside);
  };
  return h(
    "div.sheet",
    { class: isUp && "up" },
    keypad
      ? button(head, () => openBowler(context, seat, keypad), { class: "head score-row" })
      : h("div.head.score-row", head),
    h("div.frames", range(1, 10).map(box)),
  );
}
