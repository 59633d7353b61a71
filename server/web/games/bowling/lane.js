// The lane to throw on: by dragging and swiping, by sliders, or by keys.

import { button } from "../../ui/controls.js";
import { Cooldown } from "../../ui/cooldown.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/shell.js";
import { Aim, within } from "./aim.js";
import { Gesture } from "./gesture.js";
import { Picture } from "./picture.js";
import { Roll } from "./roll.js";
import { RACK, ROWS, viewOf } from "./view.js";
/** @import { Stage } from "../types.js" */
/** @import { Table } from "../state.js" */
/** @import { Tag } from "../../ui/dom.js" */

export class Lane {
  /** For the next ball of the seat that is up here, or else of the first. @type {Aim | null} */
  #aim = null;
  /** That ball's seat, frame and number. */
  #ball = "";
  /** @type {number | undefined} */
  #turn;
  /** @type {Gesture | null} */
  #gesture = null;
  /** @type {Picture | null} */
  #picture = null;

  #cooldown = new Cooldown();

  /** @param {Table} table */
  show(table) {
    const { lane, sheets } = viewOf(table);
    const seat = table.ownTurn?.seat ?? table.own[0]?.index;
    const next = table.isPlaying && sheets[seat]?.next;
    const ball = next ? `${seat} ${next.frame} ${next.ball}` : "";
    if (ball !== this.#ball || table.ownTurn?.turn !== this.#turn) this.#cooldown.start();
    if (ball !== this.#ball) this.#aim = lane && next ? new Aim(lane.guide, sheets[seat]) : null;
    [this.#ball, this.#turn] = [ball, table.ownTurn?.turn];
  }

  /** The aim, while a ball can be thrown with it. @param {Stage} stage */
  #ready({ table, interlude, isBusy }) {
    return table.ownTurn && !interlude && !isBusy ? this.#aim : null;
  }

  /** @param {Stage} stage */
  #throw(stage) {
    const aim = this.#ready(stage);
    if (aim && !this.#cooldown.isRunning) stage.send((table) => table.play({ throw: aim.throw }));
  }

  /** @type {(key: string, stage: Stage) => boolean} */
  key(key, stage) {
    const aim = this.#aim;
    const way = { ArrowLeft: 1, ArrowRight: -1 }[key];
    if (!aim) return false;
    if (key === "Enter" || key === " ") this.#throw(stage);
    else if (key === "s" && aim.standing.length < 10) aim.lineUpSpare();
    // A slider that has the focus takes the arrows itself.
    else if (way && !(document.activeElement instanceof HTMLInputElement))
      aim.set({ arrival: aim.arrival + way / 2 });
    else return false;
    return true;
  }

  /** @type {(stage: Stage, lane: Wire.Lane) => Tag} */
  picture(stage, lane) {
    const { table, interlude } = stage;
    const view = viewOf(table);
    const roll = interlude && Roll.between(view, viewOf(interlude.next));
    const moment = interlude && roll?.at(interlude.ms);
    const standing =
      moment?.standing ?? (view.up === null ? view.last?.standing : view.standing) ?? RACK;
    const aim = this.#ready(stage);
    /** @param {Element} canvas */
    const ref = (canvas) => {
      this.#picture = new Picture(/** @type {HTMLCanvasElement} */ (canvas), lane);
      const path = aim?.path();
      this.#picture.paint(moment ?? { standing, guide: path, ball: path?.[0] });
    };
    const canvas = h("canvas", {
      ref,
      role: "img",
      "aria-label": `The lane, with ${standing.length ? `pins ${standing.join(", ")}` : "no pins"} standing`,
      class: aim && "ready",
      onpointerdown: (event) => {
        if (interlude) stage.skip();
        this.#gesture = aim && this.#picture && new Gesture(event, aim, this.#picture);
      },
      onpointermove: (event) => this.#gesture?.move(event),
      onpointerup: (event) => {
        if (this.#gesture?.end(event)) this.#throw(stage);
        this.#gesture = null;
      },
      onpointercancel: () => (this.#gesture = null),
    });
    const rack = ROWS.map((pins) =>
      h(
        "div",
        {},
        pins.map((pin) => h("i", { class: standing.includes(pin) && "up" })),
      ),
    );
    const isFirstBall = aim && !view.sheets[table.ownTurn?.seat ?? 0].frames.length;
    const isAstray = aim && aim.standing.length < 10 && aim.expected.startsWith("past");
    const tip = isAstray
      ? "Drag to aim at the spare."
      : isFirstBall && "Drag to aim. Swipe up to throw.";
    return h(
      "div.picture",
      {},
      canvas,
      !moment && h("div.mini-rack", { "aria-hidden": true }, rack),
      moment?.verdict && h("p.verdict", { "aria-hidden": true }, moment.verdict),
      tip && h("p.tip", { "aria-hidden": true }, tip),
    );
  }

  /** @param {Stage} stage */
  controls(stage) {
    const aim = this.#aim;
    if (!aim) return null;
    const { board, speed, spin } = aim.throw;
    const hook = spin
      ? `${Math.round(Math.abs(spin) * 100)}% ${spin > 0 ? "left" : "right"}`
      : "none";
    const lineUp = () => {
      aim.lineUpSpare();
      redraw();
    };
    const main = stage.interlude
      ? button("Skip", stage.skip)
      : button("Throw", () => this.#throw(stage), {
          class: "primary",
          off: this.#cooldown.isRunning || !this.#ready(stage),
        });
    // Boards and spin count to the left, so their sliders hold the negative.
    return h(
      "div.controls",
      {},
      h("div.ways", {}, button("Line up spare", lineUp, { off: aim.standing.length === 10 }), main),
      slider("Aim", aim.expected, [-39, -1, 0.25], -aim.arrival, (value) =>
        aim.set({ arrival: -value }),
      ),
      slider("Stand", `board ${Math.round(board)}`, [-39, -1, 1], -board, (value) =>
        aim.set({ board: -value }),
      ),
      slider("Spin", hook, [-1, 1, 0.05], -spin, (value) => aim.set({ spin: -value })),
      slider("Speed", `${speed.toFixed(1)} m/s`, [4, 11, 0.1], speed, (value) =>
        aim.set({ speed: value }),
      ),
    );
  }
}

/** @type {(label: string, reading: string, span: number[], value: number, set: (value: number) => void) => Tag} */
function slider(label, reading, [min, max, step], value, set) {
  /** @param {Event} event */
  const oninput = ({ target }) => {
    set(/** @type {HTMLInputElement} */ (target).valueAsNumber);
    redraw();
  };
  const stepped = within(Math.round(value / step) * step, min, max);
  const input = h("input", {
    type: "range",
    min,
    max,
    step,
    value: stepped,
    "aria-label": label,
    "aria-valuetext": reading,
    oninput,
  });
  return h("label.slider", {}, h("strong", {}, label), h("span.soft", {}, reading), input);
}
