// Ten-pin bowling, on the server's lane or at a real alley.

import { h } from "../../ui/dom.js";
import { plural } from "../../ui/text.js";
import { endChoice, goneChoice } from "./amend.js";
import { BowlingBoard } from "./board.js";
import { PIN } from "./picture.js";
import { describeMove, scoreOf, viewOf } from "./view.js";
/** @import { Drawing } from "../types.js" */

const LANE_RULES = [
  "Drag across the lane to aim, drag the ball to stand elsewhere, and swipe up to throw. A faster swipe is a faster ball, and one that curves gives spin. The sliders do the same, as do the arrows, S for a spare and Enter.",
  "A ball that hooks into the pocket, just beside the head pin, strikes most often. More spin and less speed give it more angle. A fast ball is harder to place.",
  "The dotted guide ignores the oil, which wears as you bowl. Watch where your ball arrives, and adjust.",
];
const SCOREKEEPER_RULES = [
  "Tap how many pins fell, or type 0 to 9, X, /, - or F. To mark a split, tap the pins that still stand instead.",
  "Tap a frame to correct it, and a name for a handicap, an absence, a ball out of order or a guest’s name. Undo, or U, takes back the latest ball or correction.",
  "Any phone can enter any ball. If two do, the first counts. When the lane’s time runs out, choose End the game in the menu.",
];

/** @type {Drawing} */
export const bowling = {
  name: "bowling",
  minutes: ({ mode }, seats) => seats * (mode === "scorekeeper" ? 10 : 3),
  topScore: 300,
  hasAverages: true,
  modes: [["scorekeeper", "Alley scores"]],
  thumbnail: () => [
    ...[
      [58, 62, -6],
      [92, 64, 16],
      [75, 70, 3],
    ].map(([x, y, tilt]) =>
      h(
        "g",
        { transform: `translate(${x} ${y}) rotate(${tilt}) scale(.14)` },
        h("path.piece", { d: PIN }),
        h("path.stripe", { d: "M-25-250h50M-24-280h48" }),
      ),
    ),
    h("circle.ball", { cx: 38, cy: 55, r: 16 }),
    h("path.holes", { d: "M34 47h.1M42 48h.1M37 55h.1" }),
  ],
  rules: (state) => (state.keepsScore ? SCOREKEEPER_RULES : LANE_RULES),
  board: () => new BowlingBoard(),
  screen: () => new BowlingBoard(true),
  isUp: (state, seat) => viewOf(state).up === seat,
  keepsScore: (options) => "mode" in options && options.mode === "scorekeeper",
  menu: (context) => [goneChoice(context), endChoice(context)],
  nextStep(context) {
    // Those who are away come last, so once one is up nobody else is left.
    const { sheets, up } = viewOf(context.state);
    return Boolean(sheets[up ?? -1]?.away) && endChoice(context);
  },
  turnDetail(state, seat) {
    const next = viewOf(state).sheets[seat]?.next;
    if (!next) return "";
    const rack = next.standing ? `the ${next.standing.join("-")}` : plural(next.pins_left, "pin");
    return `Frame ${next.frame}, ${next.pins_left < 10 ? `${rack} standing` : `ball ${next.ball}`}`;
  },
  badge: (state, seat) => String([viewOf(state).sheets[seat]].filter(Boolean).map(scoreOf)),
  result: (state, seat) => bowling.badge(state, seat),
  describeMove,
};
