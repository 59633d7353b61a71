// The word game: everyone spells from the same hand at once.

import { h } from "../../ui/dom.js";
import { joined, plural } from "../../ui/text.js";
import { WordsBoard } from "./board.js";
import { describeMove } from "./news.js";
import { WordsScreen } from "./screen.js";
import { viewOf } from "./view.js";
/** @import { Drawing } from "../types.js" */

/** @type {Drawing} */
export const words = {
  name: "words",
  timedOptions: { pause_seconds: 10 },
  isSimultaneous: true,
  minutes: ({ rounds = 3 }) => 2 * Number(rounds),
  thumbnail: () =>
    [..."WORD"].map((letter, i) =>
      h(
        "g",
        {
          transform: `translate(${14 + 24 * i} ${[30, 24, 31, 26][i]}) rotate(${[-8, 4, -3, 9][i]} 11 12)`,
        },
        h("rect.piece", { width: 22, height: 25, rx: 4 }),
        h("text", { x: 11, y: 18 }, letter),
      ),
    ),
  rules: () => [
    "Everyone has the same letters. Spell words from them, one after another: each uses up its letters. A word has at least two letters, and a refused word costs nothing.",
    "A word scores the sum of its letters times its length, and 50 more if it uses the whole hand.",
    "Tap tiles or type. With a keyboard, Enter plays, Space shuffles and a full stop ends the hand.",
  ],
  board: () => new WordsBoard(),
  screen: () => new WordsScreen(),
  turnDetail: (state) =>
    joined([`Round ${viewOf(state).round} of ${viewOf(state).rounds}`, state.ownPlace]),
  pauseStatus: (state) => [
    `Round ${viewOf(state).round} is over`,
    `Round ${viewOf(state).round + 1} of ${viewOf(state).rounds} is next`,
  ],
  places: (state) => (viewOf(state).finished.length && viewOf(state).places) || null,
  badge(state, seat) {
    const { totals, running_total } = viewOf(state);
    return String((state.holds(seat) ? running_total : null) ?? totals[seat] ?? "");
  },
  result: (state, seat) => plural(viewOf(state).totals[seat], "point"),
  describeMove,
};
