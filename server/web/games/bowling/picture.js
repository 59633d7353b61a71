// The lane on a canvas, from behind the bowler. Its perspective is far gentler than the truth, and
// the pins have a quarter of its depth, or they would be specks.

import { xOf } from "./aim.js";

/**
 * Positions are `[x, y]` in the lane's millimetres.
 * @typedef {object} Scene
 * @property {number[]} standing
 * @property {{pin: number, at: number[], ms: number, direction: number}[]} [falling]
 * @property {number[]} [ball]
 * @property {number} [turn] The ball has spun by this many radians.
 * @property {number[][]} [trail]
 * @property {number[][]} [guide]
 */

/** This outlines a pin in millimetres, up from its foot. */
export const PIN =
  "M-28 0C-50-40-62-80-60-120C-58-180-22-215-23-262C-24-290-34-310-32-342C-30-392 30-392 32-342" +
  "C34-310 24-290 23-262C22-215 58-180 60-120C62-80 50-40 28 0Z";
const OUTLINE = new Path2D(PIN);
const GUTTER = 150;
const DECK_SHARE = 0.26;
const TOPPLE_MS = 260;
const [BACKGROUND, PIT, GUTTERS, WOOD, DARK, GOLD, RED] = [
  "#123c3c",
  "#071616",
  "#2c4f4d",
  "#e6b877",
  "#17302f",
  "#f0b429",
  "#d6452b",
];

export class Picture {
  #ctx;
  #lane;
  /** The pin deck lies between these two distances from the foul line. */
  #deck;
  #end;
  /** The boards and their oil are hundreds of shapes, so they are painted once and then copied. */
  #background;
  /** The scene that is on the canvas, as JSON. */
  #painted = "";

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Wire.Lane} lane
   */
  constructor(canvas, lane) {
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    const [width, height] = pixelsOf(canvas);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.#ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.#lane = lane;
    this.#deck = lane.guide.pins[0][1] - 200;
    this.#end = lane.guide.pins[9][1] + 200;
    this.#floor();
    this.#background = Object.assign(document.createElement("canvas"), { width, height });
    this.#background.getContext("2d")?.drawImage(canvas, 0, 0);
  }

  /** Says if it is still a picture of this lane, at this canvas's size.
   * @type {(canvas: HTMLCanvasElement, lane: Wire.Lane) => boolean} */
  fits(canvas, lane) {
    const [width, height] = pixelsOf(canvas);
    const isSameSize = canvas.width === width && canvas.height === height;
    return isSameSize && canvas === this.#ctx.canvas && lane === this.#lane;
  }

  /** Depth runs from 0 at the foul line to 1 at the pit. @param {number} y */
  #depth(y) {
    if (y > this.#deck)
      return 1 - DECK_SHARE + (DECK_SHARE * (y - this.#deck)) / (this.#end - this.#deck);
    return ((1 - DECK_SHARE) * 1.4 * y) / (this.#deck + 0.4 * y);
  }

  /** Returns the pixels to a millimetre at a distance. @param {number} y */
  scaleAt(y) {
    return (
      (Math.min(this.width * 0.76, this.height) / this.#lane.guide.width) *
      (1 - 0.42 * this.#depth(y))
    );
  }

  /** @type {(position: number[]) => [number, number]} */
  #point([x, y]) {
    const top = 8 + 330 * this.scaleAt(this.#end);
    const bottom = this.height - 20 * this.scaleAt(0) - 6;
    return [this.width / 2 + x * this.scaleAt(y), bottom - (bottom - top) * this.#depth(y)];
  }

  /** @param {Scene} scene */
  paint(scene) {
    const json = JSON.stringify(scene);
    if (json === this.#painted) return;
    this.#painted = json;
    const { standing, falling = [], ball, turn = 0, trail, guide } = scene;
    this.#ctx.drawImage(this.#background, 0, 0, this.width, this.height);
    if (trail) this.#line(trail, "#17302f55", 3, []);
    if (guide) this.#line(guide, "#0d5c58", 3.5, [0.1, 8]);
    const spots = this.#lane.guide.pins;
    /** @type {[number[], () => void][]} */
    const sprites = standing.map((pin) => [spots[pin - 1], () => this.#pin(0, 0)]);
    for (const { pin, at, ms, direction } of falling) {
      const tilt = direction * Math.min(1, ms / TOPPLE_MS) * (1.35 + (pin % 4) * 0.15);
      sprites.push([at, () => this.#pin(tilt, Math.min(1, ms / (4 * TOPPLE_MS)))]);
    }
    if (ball) sprites.push([ball, () => this.#ball(turn)]);
    if (guide) sprites.push([guide[guide.length - 1], () => this.#target()]);
    for (const [position, draw] of sprites.sort((a, b) => b[0][1] - a[0][1]))
      this.#at(position, draw);
  }

  #floor() {
    const { guide, oil, oil_length } = this.#lane;
    const [ctx, half, near] = [this.#ctx, guide.width / 2, -1500];
    ctx.fillStyle = BACKGROUND;
    ctx.fillRect(0, 0, this.width, this.height);
    const [left, back] = this.#point([-half - GUTTER, this.#end]);
    ctx.fillStyle = PIT;
    ctx.fillRect(left, 0, this.width - 2 * left, back + 1);
    this.#strip(-half - GUTTER, half + GUTTER, near, this.#end, GUTTERS);
    this.#strip(-half, half, near, this.#end, WOOD);
    for (let board = 1; board <= 39; board++) {
      const [from, to] = [xOf(guide, board + 0.5), xOf(guide, board - 0.5)];
      this.#strip(from, to, near, this.#end, `rgb(122 66 16 / ${((board * 7) % 5) * 0.028})`);
      oil.forEach((levels, stretch) => {
        const [start, end] = [stretch, stretch + 1].map((it) => (it * oil_length) / oil.length);
        this.#strip(from, to, start, end, `rgb(255 252 240 / ${levels[board - 1] / 260})`);
      });
    }
    this.#strip(-half, half, -60, 0, DARK);
    for (let board = 5; board <= 35; board += 5) {
      const y = guide.arrows + 450 - 45 * Math.abs(board - 20);
      this.#at([xOf(guide, board), y], () =>
        this.#fill("#7a4210", new Path2D("M-16 25L0-35L16 25Z")),
      );
    }
  }

  /** @type {(left: number, right: number, near: number, far: number, colour: string) => void} */
  #strip(left, right, near, far, colour) {
    const outline = new Path2D();
    for (const corner of [
      [left, near],
      [right, near],
      [right, far],
      [left, far],
    ])
      outline.lineTo(...this.#point(corner));
    this.#fill(colour, outline);
  }

  /** @type {(positions: number[][], colour: string, width: number, dashes: number[]) => void} */
  #line(positions, colour, width, dashes) {
    const ctx = this.#ctx;
    Object.assign(ctx, {
      strokeStyle: colour,
      lineWidth: width,
      lineCap: "round",
      lineJoin: "round",
    });
    ctx.setLineDash(dashes);
    ctx.beginPath();
    positions.forEach(([x, y]) => ctx.lineTo(...this.#point([x, Math.min(y, this.#end)])));
    ctx.stroke();
    ctx.setLineDash([]);
  }

  /** Draws in millimetres around a position. What is past the end sinks into the pit.
   * @type {(position: number[], draw: () => void) => void} */
  #at([x, y], draw) {
    const ctx = this.#ctx;
    const edge = this.#lane.guide.width / 2 + GUTTER / 2;
    const shown = [Math.max(-edge, Math.min(edge, x)), Math.min(y, this.#end)];
    ctx.save();
    ctx.globalAlpha = Math.max(0, 1 - (y - shown[1]) / 250);
    ctx.translate(...this.#point(shown));
    ctx.scale(this.scaleAt(shown[1]), this.scaleAt(shown[1]));
    draw();
    ctx.restore();
  }

  /** @type {(tilt: number, faded: number) => void} */
  #pin(tilt, faded) {
    const ctx = this.#ctx;
    ctx.globalAlpha *= 1 - 0.75 * faded ** 2;
    ctx.translate(0, -50);
    ctx.rotate(tilt);
    ctx.transform(1, 0, 0, 0.82, 0, 50);
    this.#fill("#fffaf0", OUTLINE);
    Object.assign(ctx, { strokeStyle: DARK, lineWidth: 9 }).stroke(OUTLINE);
    this.#fill(RED, new Path2D("M-22-262h44v14h-44zM-22-288h44v14h-44z"));
  }

  /** @param {number} turn */
  #ball(turn) {
    const radius = this.#lane.guide.ball_radius;
    this.#fill("#00000038", disc(0, -6, radius * 0.9, 0.25));
    this.#ctx.translate(0, -radius);
    this.#fill(RED, disc(0, 0, radius));
    this.#fill("#ffffff30", disc(-34, -40, 44));
    this.#ctx.rotate(-turn);
    for (const [x, y] of [
      [-8, -52],
      [36, -36],
      [2, 8],
    ])
      this.#fill("#5a1408", disc(x, y, 13));
  }

  #target() {
    const ring = disc(0, 0, this.#lane.guide.ball_radius * 0.8, 0.35);
    this.#fill(`${GOLD}b0`, ring);
    Object.assign(this.#ctx, { strokeStyle: DARK, lineWidth: 10 }).stroke(ring);
  }

  /** @type {(colour: string, shape: Path2D) => void} */
  #fill(colour, shape) {
    this.#ctx.fillStyle = colour;
    this.#ctx.fill(shape);
  }
}

/** A hidden canvas gets one pixel, since an empty one cannot be copied. @param {Element} canvas */
const pixelsOf = ({ clientWidth, clientHeight }) =>
  [clientWidth, clientHeight].map((size) => Math.round(size * devicePixelRatio) || 1);

/** @type {(x: number, y: number, radius: number, flatness?: number) => Path2D} */
function disc(x, y, radius, flatness = 1) {
  const shape = new Path2D();
  shape.ellipse(x, y, radius, radius * flatness, 0, 0, 2 * Math.PI);
  return shape;
}
