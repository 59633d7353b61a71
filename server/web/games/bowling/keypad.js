// The scorekeeper's entry: one tap for a ball, or the pins that it left, and taking a ball back.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { notify, redraw } from "../../ui/shell.js";
import { amend } from "./amend.js";
import { Entries } from "./entries.js";
import { RACK, pinRows, viewOf } from "./view.js";
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

/** @type {Record<string, string | undefined>} */
const NAMES = { X: "Strike", "/": "Spare", "-": "Miss", F: "Foul" };

/** Names a bowler's next ball, which is another once it has been entered or they have stopped.
 * @type {(state: RoomState, seat: number) => string} */
function ballOf(state, seat) {
  const [{ sheets, up }, { player, guest_id } = {}] = [viewOf(state), state.room.seats[seat]];
  return JSON.stringify([guest_id ?? player, up === null || sheets[seat]?.out, sheets[seat]?.next]);
}

export class Keypad {
  /** This seat takes the next ball, whoever is up by then. @type {number | null} */
  #selected = null;
  /** These pins were tapped as standing. @type {number[]} */
  #leave = [];
  #entries = new Entries();

  /** An entry that has been begun is kept for as long as its ball is still to be bowled.
   * @type {(state: RoomState, before: RoomState) => void} */
  show(state, before) {
    this.#entries.show(state, before);
    const seat = this.#selected;
    if (seat === null || ballOf(state, seat) === ballOf(before, seat)) return;
    [this.#selected, this.#leave] = [null, []];
    this.#entries.explain();
  }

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
    if (/u/i.test(key)) this.#undo(context);
    else this.#enter(context, key.replace("*", "X").toUpperCase());
    return true;
  }

  /** @type {(context: BoardContext, ball: string | number[]) => void} */
  #enter(context, ball) {
    const selected = this.#selected;
    /** @param {RoomState} state */
    const build = (state) => request(state, selected ?? viewOf(state).up, ball);
    [this.#selected, this.#leave] = [null, []];
    // News of others cannot have been mistaken for a ball whose bowler was picked before it.
    if (selected === null) this.#entries.send(context, build);
    else context.send(build);
  }

  /** @param {BoardContext} context */
  #undo(context) {
    this.#entries.send(context, (state) => {
      const { undo } = viewOf(state);
      return undo ? amend(state, undo.seat, undo.change) : null;
    });
  }

  /** @type {(view: Wire.BowlingView, pin: number) => void} */
  #toggle(view, pin) {
    if (this.#selected === null && this.#entries.isFresh) return this.#entries.explain();
    this.#selected = this.bowler(view);
    this.#leave = RACK.filter((it) => this.#leave.includes(it) !== (it === pin));
    redraw();
  }

  /** @param {BoardContext} context */
  undoButton(context) {
    const { undo } = viewOf(context.state);
    const [tap, off] = this.#entries.key(context, "undo", () => this.#undo(context));
    const what = undo && h("small.ellipsis", undone(context.state, undo));
    return button(["Undo ", what], tap, { class: "undo", off: off || !undo });
  }

  /** @param {BoardContext} context */
  view(context) {
    const view = viewOf(context.state);
    const next = view.up !== null && view.sheets[this.bowler(view) ?? -1]?.next;
    if (!next) return null;
    const leave = this.#leave;
    /** @param {number} pin */
    const pin = (pin) =>
      button(pin, () => this.#toggle(view, pin), {
        off: !(next.standing ?? RACK).includes(pin),
        "aria-pressed": leave.includes(pin),
        "aria-label": `Pin ${pin} stands`,
      });
    /** @type {(mark: string, place: number) => import("../../ui/dom.js").VNode} */
    const key = (mark, place) => {
      const [tap, off] = this.#entries.key(context, `key ${place}`, () =>
        this.#enter(context, mark),
      );
      return button(mark, tap, {
        off: off || Number(mark) >= next.pins_left,
        class: mark === next.clears && "primary",
        "aria-label": NAMES[mark],
      });
    };
    const [enterLeave, off] = this.#entries.key(context, "leave", () =>
      this.#enter(context, leave),
    );
    return h(
      "div.keypad",
      { class: this.#entries.isFresh && "fresh" },
      h(
        "div.keys",
        { role: "group", "aria-label": "Pins that fell" },
        [..."123456789-", next.clears, "F"].map(key),
      ),
      h("div.pins", { role: "group", "aria-label": "Pins that stand" }, pinRows(pin)),
      leave.length
        ? button(`Left ${leave.join("-")}`, enterLeave, { class: "primary leave", off })
        : h("p.secondary.leave", "Or tap the pins left standing"),
    );
  }
}

/** @type {(state: RoomState, seat: number | null, ball: string | number[]) => Wire.Request | null} */
function request(state, seat, ball) {
  const next = viewOf(state).sheets[seat ?? -1]?.next;
  /** @type {(why: string) => null} */
  const refuse = (why) => (notify(why), null);
  if (!next || !state.room.to_move.some((open) => open.seat === seat))
    return refuse(
      seat === null ? "The game is over." : `${state.shortName(seat)} has no ball to bowl.`,
    );
  if (typeof ball !== "string") return state.play({ standing: ball }, seat);
  if (ball === "F") return state.play({ foul: true }, seat);
  if (!"X/".includes(ball)) return state.play({ pins: Number(ball) || 0 }, seat);
  if (ball === next.clears) return state.play({ pins: next.pins_left }, seat);
  return refuse(`Clearing these pins is a ${ball === "X" ? "spare: press /" : "strike: press X"}.`);
}

/** Says in a word or two what an undo takes back. @type {(state: RoomState, undo: Wire.BowlingUndo) => string} */
function undone(state, { seat, change }) {
  if ("end" in change) return "the end";
  if ("handicap" in change) return "the handicap";
  if (!("balls" in change))
    return `${state.shortName(seat)}’s ${Object.values(change).includes(true) ? "return" : "absence"}`;
  const [balls, was] = [change.balls, change.was ?? ""];
  return was.startsWith(balls)
    ? `${was.slice(balls.length)} of ${state.shortName(seat)}`
    : "the correction";
}
