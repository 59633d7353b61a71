// The word game: everyone spells from the same hand at once.

import { h } from "../../ui/dom.js";
import { counted, range } from "../../ui/text.js";
import { WordsBoard } from "./board.js";
import { viewOf } from "./view.js";
/** @import { Game, Setting } from "../types.js" */

/** @type {(name: string, label: string, usual: number, first: number, last: number) => Setting} */
const number = (name, label, usual, first, last) => ({
  name,
  label,
  usual,
  choices: range(first, last).map((n) => [n, n]),
});

/** @type {Game} */
export const words = {
  name: "words",
  title: "Words",
  blurb: "The same letters for everyone. Up to 40 play.",
  seats: [1, 40],
  options: [
    { ...number("rounds", "Rounds", 3, 1, 20), alone: 1 },
    number("hand_size", "Letters", 7, 3, 12),
  ],
  isSimultaneous: true,
  hasSecrets: true,
  art: () =>
    [..."WORD"].map((letter, i) =>
      h(
        "g",
        {
          transform: `translate(${14 + 24 * i} ${[30, 24, 31, 26][i]}) rotate(${[-8, 4, -3, 9][i]} 11 12)`,
        },
        h("rect.chip", { width: 22, height: 25, rx: 4 }),
        h("text", { x: 11, y: 18 }, letter),
      ),
    ),
  rules: () => [
    "Everyone has the same letters. Spell words from them, one after another: each uses up its letters. A refused word costs nothing.",
    "A word scores the sum of its letters times its length, and 50 more if it uses the whole hand.",
    "Tap tiles or type. With a keyboard, Enter plays, Space shuffles and a full stop ends the hand.",
  ],
  board: () => new WordsBoard(),
  situation: (table) => `Round ${viewOf(table).round} of ${viewOf(table).rounds}`,
  badge(table, seat) {
    const { totals, running_total } = viewOf(table);
    return String((table.holds(seat) ? running_total : null) ?? totals[seat] ?? "");
  },
  result: (table, seat) => counted(viewOf(table).totals[seat], "point"),
  news(before, table) {
    const [old, view] = [viewOf(before), viewOf(table)];
    const round = view.finished[old.finished.length];
    if (round) {
      const scores = round.plays
        .slice(0, 6)
        .map(({ score }, seat) => `${table.name(seat)} ${score}`);
      return `Round ${old.round} is over: ${scores.join(", ")}.`;
    }
    const word = view.words?.[old.words?.length ?? 0];
    return word
      ? `${word.word} scores ${word.score}. Letters left: ${[...(view.letters ?? "")].join(" ")}.`
      : "";
  },
};
