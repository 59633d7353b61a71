// The scorekeeper's entry: one tap for a ball, or the pins that it left.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { notify, redraw } from "../../ui/shell.js";
import { amend } from "./corrections.js";
import { RACK, pinRows, viewOf } from "./view.js";
/** @import { BoardContext } from "../types.js" */

export class Keypad {
  /** This seat takes the next ball, in place of the one that is up. @type {number | null} */
  #selected = null;
  /** These pins were tapped as standing. @type {number[]} */
  #leave = [];

  /** @param {Wire.BowlingView} view */
  bowler(view) {
    return this.#selected ?? view.up;
  }

  /** @param {number} seat */
  selectBowler(seat) {
    [this.#selected, this.#leave] = [seat, []];
  }

  /** @type {(key: string, context: BoardContext) => boolean} */
  onKey(key, context) {
    if (!context.state.isSeated || !/^[\dx*/\-fu]$/i.test(key)) return false;
    if (/u/i.test(key)) undo(context);
    else this.#enter(context, key.replace("*", "X").toUpperCase());
    return true;
  }

  /** A mark typed ahead is read against the rack as it is when sent. @type {(context: BoardContext, ball: string | number[]) => void} */
  #enter({ send }, ball) {
    const selected = this.#selected;
    [this.#selected, this.#leave] = [null, []];
    send((state) => {
      const seat = selected ?? viewOf(state).up;
      const next = viewOf(state).sheets[seat ?? -1]?.next;
      if (typeof ball !== "string") return state.play({ standing: ball }, seat);
      if (ball === "F") return state.play({ foul: true }, seat);
      if (!"X/".includes(ball)) return state.play({ pins: Number(ball) || 0 }, seat);
      if (ball === next?.clears) return state.play({ pins: next.pins_left }, seat);
      if (next)
        notify(`Clearing these pins is a ${ball === "X" ? "spare: press /" : "strike: press X"}.`);
      return null;
    });
  }

  /** @param {number} pin */
  #toggle(pin) {
    this.#leave = RACK.filter((it) => this.#leave.includes(it) !== (it === pin));
    redraw();
  }

  /** @param {BoardContext} context */
  view(context) {
    const view = viewOf(context.state);
    const next = view.up !== null && view.sheets[this.bowler(view) ?? -1]?.next;
    const undoButton = button("Undo", () => undo(context), { off: !view.undo });
    if (!next) return h("div.keypad", h("div.buttons", undoButton));
    const leave = this.#leave;
    /** @param {number} pin */
    const pin = (pin) =>
      button(pin, () => this.#toggle(pin), {
        off: !(next.standing ?? RACK).includes(pin),
        "aria-pressed": leave.includes(pin),
        "aria-label": `Pin ${pin} stands`,
      });
    /** @type {Record<string, string | undefined>} */
    const names = { X: "Strike", "/": "Spare", "-": "Miss", F: "Foul" };
    /** @param {string} mark */
    const key = (mark) =>
      button(mark, () => this.#enter(context, mark), {
        off: Number(mark) >= next.pins_left,
        class: mark === next.clears && "primary",
        "aria-label": names[mark],
      });
    return h(
      "div.keypad",
      h(
        "div.keys",
        { role: "group", "aria-label": "Pins that fell" },
        [..."123456789-", next.clears, "F"].map(key),
      ),
      h(
        "div.stack",
        h("div.pins", { role: "group", "aria-label": "Pins that stand" }, pinRows(pin)),
        leave.length
          ? button(`Left ${leave.join("-")}`, () => this.#enter(context, leave), {
              class: "primary",
            })
          : undoButton,
      ),
    );
  }
}

/** @param {BoardContext} context */
function undo({ send }) {
  send((state) => {
    const { undo } = viewOf(state);
    return undo ? amend(state, undo.seat, undo.change) : null;
  });
}
