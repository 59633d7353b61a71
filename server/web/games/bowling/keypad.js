// The scorekeeper's entry: one tap for a ball, or the pins that it left.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { notify, redraw } from "../../ui/shell.js";
import { amend } from "./corrections.js";
import { RACK, ROWS, viewOf } from "./view.js";
/** @import { Stage } from "../types.js" */

export class Keypad {
  /** A bowler other than the one who is up. @type {number | null} */
  #chosen = null;
  /** The pins tapped as standing. @type {number[]} */
  #leave = [];

  /** @param {Wire.BowlingView} view */
  bowler(view) {
    return this.#chosen ?? view.up;
  }

  /** @param {number} seat */
  choose(seat) {
    [this.#chosen, this.#leave] = [seat, []];
  }

  /** @type {(key: string, stage: Stage) => boolean} */
  key(key, stage) {
    if (!stage.table.isSeated || !/^[\dx*/\-fu]$/i.test(key)) return false;
    if (/u/i.test(key)) undo(stage);
    else this.#enter(stage, key.replace("*", "X").toUpperCase());
    return true;
  }

  /** A mark is read against the rack as it is by then. @type {(stage: Stage, ball: string | number[]) => void} */
  #enter({ send }, ball) {
    const chosen = this.#chosen;
    [this.#chosen, this.#leave] = [null, []];
    send((table) => {
      const seat = chosen ?? viewOf(table).up;
      const next = viewOf(table).sheets[seat ?? -1]?.next;
      if (typeof ball !== "string") return table.play({ standing: ball }, seat);
      if (ball === "F") return table.play({ foul: true }, seat);
      if (!"X/".includes(ball)) return table.play({ pins: Number(ball) || 0 }, seat);
      if (ball === next?.clears) return table.play({ pins: next.pins_left }, seat);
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

  /** @param {Stage} stage */
  view(stage) {
    const view = viewOf(stage.table);
    const next = view.up !== null && view.sheets[this.bowler(view) ?? -1]?.next;
    const back = button("Undo", () => undo(stage), { off: !view.undo });
    if (!next) return h("div.keypad", {}, h("div.ways", {}, back));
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
      button(mark, () => this.#enter(stage, mark), {
        off: Number(mark) >= next.pins_left,
        class: mark === next.clears && "primary",
        "aria-label": names[mark],
      });
    return h(
      "div.keypad",
      {},
      h(
        "div.keys",
        { role: "group", "aria-label": "Pins that fell" },
        [..."123456789-", next.clears, "F"].map(key),
      ),
      h(
        "div.stack",
        {},
        h(
          "div.pins",
          { role: "group", "aria-label": "Pins that stand" },
          ROWS.map((pins) => h("div", {}, pins.map(pin))),
        ),
        leave.length
          ? button(`Left ${leave.join("-")}`, () => this.#enter(stage, leave), { class: "primary" })
          : back,
      ),
    );
  }
}

/** @param {Stage} stage */
function undo({ send }) {
  send((table) => {
    const { undo } = viewOf(table);
    return undo ? amend(table, undo.seat, undo.change) : null;
  });
}
