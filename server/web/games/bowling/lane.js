// The lane to throw on: by dragging and swiping, by sliders, or by keys.

import { button, withValue } from "../../ui/controls.js";
import { Cooldown } from "../../ui/cooldown.js";
import { h } from "../../ui/dom.js";
import { redraw, redrawNextFrame } from "../../ui/shell.js";
import { Aim, clamp } from "./aim.js";
import { Gesture } from "./gesture.js";
import { Picture } from "./picture.js";
import { Roll } from "./roll.js";
import { RACK, pinRows, viewOf } from "./view.js";
/** @import { VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

export class Lane {
  /** It is for whichever of this page's seats is up, or else for the first. @type {Aim | null} */
  #aim = null;
  /** The aim is reset whenever this seat, frame and ball number change. */
  #ball = "";
  /** @type {number | undefined} */
  #turn;
  /** @type {Gesture | null} */
  #gesture = null;
  /** @type {Picture | null} */
  #picture = null;
  /** The spin that the last swipe gave by its curve, which a straight one then takes away again. */
  #swipedSpin = 0;
  #cooldown = new Cooldown();

  /** @param {RoomState} state */
  show(state) {
    const { lane, sheets } = viewOf(state);
    const seat = state.ownTurn?.seat ?? state.own[0]?.index;
    const next = state.isPlaying && sheets[seat]?.next;
    const ball = next ? `${seat} ${next.frame} ${next.ball}` : "";
    if (ball !== this.#ball || state.ownTurn?.turn !== this.#turn) this.#cooldown.start();
    if (ball !== this.#ball) this.#aim = lane && next ? new Aim(lane.guide, sheets[seat]) : null;
    [this.#ball, this.#turn] = [ball, state.ownTurn?.turn];
  }

  /** Returns the aim only while a ball can be thrown. @param {BoardContext} context */
  #readyAim({ state, animation, isBusy }) {
    return state.ownTurn && !animation && !isBusy ? this.#aim : null;
  }

  /** @param {BoardContext} context */
  #throw(context) {
    const aim = this.#readyAim(context);
    if (aim && !this.#cooldown.isRunning) context.send((state) => state.play({ throw: aim.throw }));
  }

  /** @type {(key: string, context: BoardContext) => boolean} */
  onKey(key, context) {
    const aim = this.#aim;
    const direction = { ArrowLeft: 1, ArrowRight: -1 }[key];
    if (!aim) return false;
    if (key === "Enter" || key === " ") this.#throw(context);
    else if (key === "s" && aim.standing.length < 10) aim.lineUpSpare();
    // A slider that has the focus takes the arrows itself.
    else if (direction && !(document.activeElement instanceof HTMLInputElement))
      aim.set({ arrival: aim.arrival + direction / 2 });
    else return false;
    return true;
  }

  /** @type {(context: BoardContext, lane: Wire.Lane) => VNode} */
  picture(context, lane) {
    const { state, animation } = context;
    const view = viewOf(state);
    const roll = animation && Roll.between(state, animation.next);
    const scene = animation && roll?.at(animation.ms);
    if (roll && !roll.isStill) redrawNextFrame();
    const standing =
      scene?.standing ?? (view.up === null ? view.last?.standing : view.standing) ?? RACK;
    const aim = this.#readyAim(context);
    /** @param {Element} element */
    const ref = (element) => {
      const canvas = /** @type {HTMLCanvasElement} */ (element);
      if (!this.#picture?.fits(canvas, lane)) this.#picture = new Picture(canvas, lane);
      const path = aim?.path();
      this.#picture.paint(scene ?? { standing, guide: path, ball: path?.[0] });
    };
    const canvas = h("canvas", {
      ref,
      role: "img",
      "aria-label": `The lane, with ${standing.length ? `pins ${standing.join(", ")}` : "no pins"} standing`,
      class: aim && "ready",
      onpointerdown: (event) => {
        if (animation) context.skip();
        this.#gesture =
          aim && this.#picture && new Gesture(event, aim, this.#picture, this.#swipedSpin);
      },
      onpointermove: (event) => this.#gesture?.move(event),
      onpointerup: (event) => {
        if (this.#gesture?.end(event)) {
          this.#swipedSpin = this.#gesture.swipedSpin;
          this.#throw(context);
        }
        this.#gesture = null;
      },
      onpointercancel: () => (this.#gesture = null),
    });
    const rack = pinRows((pin) => h("i", { class: standing.includes(pin) && "standing" }));
    const isFirstBall = aim && !view.sheets[state.ownTurn?.seat ?? 0].frames.length;
    const missesSpare = aim && aim.standing.length < 10 && aim.expected.startsWith("past");
    const hint = missesSpare
      ? "Drag to aim at the spare."
      : isFirstBall && "Drag to aim. Swipe up to throw, in a curve for spin.";
    return h(
      "div.picture",
      canvas,
      !scene && h("div.mini-rack", { "aria-hidden": true }, rack),
      scene?.callout && h("p.callout", { "aria-hidden": true }, scene.callout),
      hint && h("p.hint", { "aria-hidden": true }, hint),
    );
  }

  /** @param {BoardContext} context */
  controls(context) {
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
    const mainButton = context.animation
      ? button("Skip", context.skip)
      : button("Throw", () => this.#throw(context), {
          class: "primary",
          off: this.#cooldown.isRunning || !this.#readyAim(context),
        });
    // Boards and spin count to the left, so their sliders hold the negative.
    return h(
      "div.controls",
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
      button("Line up spare", lineUp, { off: aim.standing.length === 10 }),
      mainButton,
    );
  }
}

/** @type {(label: string, reading: string, span: number[], value: number, set: (value: number) => void) => VNode} */
function slider(label, reading, [min, max, step], value, set) {
  const stepped = clamp(Math.round(value / step) * step, min, max);
  const input = h("input", {
    type: "range",
    min,
    max,
    step,
    value: stepped,
    "aria-label": label,
    "aria-valuetext": reading,
    oninput: withValue((text) => set(Number(text))),
  });
  return h("label.slider", h("strong", label), h("span.secondary", reading), input);
}
