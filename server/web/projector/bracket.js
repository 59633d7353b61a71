// A knockout's bracket on the big screen: up to four rounds from the present one, or the last four.

import { classes, cssVariables, h, memoised } from "../ui/dom.js";
import { range } from "../ui/text.js";
import { MOST_LINES, oneLine, pageNow } from "./table.js";
/** @import { TournamentState } from "../tournament/state.js" */
/** @import { VNode } from "../ui/dom.js" */

const ROUNDS_SHOWN = 4;

/** @type {(state: TournamentState, earlier: Wire.Pairing[]) => VNode} */
export const bracket = (state, earlier) =>
  bracketPage(state, earlier, pageNow(layoutOf(state.wire).pages));

/** Gives the first round that is shown, its matches on one page, and how many pages it needs.
 * @param {Wire.TournamentMessage} tournament */
function layoutOf({ round, rounds }) {
  const first = Math.max(1, Math.min(round, rounds - ROUNDS_SHOWN + 1));
  const slots = Math.min(2 ** (rounds - first), MOST_LINES / 2);
  return { first, slots, pages: 2 ** (rounds - first) / slots };
}

/** @type {(state: TournamentState, earlier: Wire.Pairing[], page: number) => VNode} */
const bracketPage = memoised((state, earlier, page) => {
  const { round, rounds } = state.wire;
  const all = new Map(
    [...earlier.filter((it) => it.round < round), ...state.present].map((it) => [
      `${it.round} ${it.slot}`,
      it,
    ]),
  );
  const { first, slots } = layoutOf(state.wire);

  /** @type {(round: number, slot: number) => VNode} */
  const match = (round, slot) => {
    const pairing = all.get(`${round} ${slot}`);
    const winners = [0, 1].map((side) => all.get(`${round - 1} ${2 * slot + side}`)?.winner);
    // Each name is on the side that it came from, whoever moves first.
    const isCrossed = pairing?.entrants[0] === winners[1] || pairing?.entrants[1] === winners[0];
    const [a, b] = pairing?.entrants ?? winners;
    const line = (/** @type {string | undefined} */ id) => {
      const isWon = Boolean(id) && pairing?.winner === id;
      return h(
        "p",
        { class: classes({ won: isWon, out: pairing?.places && !isWon }) },
        id && oneLine(state.entrant(id)),
      );
    };
    return h(
      "li",
      h(
        "div.box",
        { class: pairing?.playing && "live" },
        (pairing && round > 1 && isCrossed ? [b, a] : [a, b]).map(line),
      ),
    );
  };
  const columns = range(first, Math.min(rounds, first + ROUNDS_SHOWN - 1)).map((round) => {
    const count = slots / 2 ** (round - first);
    return h(
      "ul",
      { "aria-label": state.roundName(round) },
      range(page * count, (page + 1) * count - 1).map((slot) => match(round, slot)),
    );
  });
  return h("div.bracket", { ref: cssVariables({ rows: Math.max(14, 2 * slots) }) }, columns);
});
