// Draws a scene, and sends what is tapped or typed in it.

import { button, field, form } from "../../ui/controls.js";
import { Cooldown } from "../../ui/cooldown.js";
import { classes, cssVariables, h } from "../../ui/dom.js";
import { clearNotice, redraw } from "../../ui/shell.js";
import { range } from "../../ui/text.js";
import { fittedName } from "../names.js";
import {
  cellsOf,
  contentOf,
  describeCell,
  hasPieces,
  piece,
  sceneOf,
  sentenceOf,
} from "./cells.js";
/** @import { Child, VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

/** @type {Record<string, [right: number, down: number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The big screen sets a longer table in several columns. */
const MOST_ROWS = 10;
/** The big screen's text shrinks by these steps until the scene fits. */
const SCALES = [1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.5, 0.44, 0.38, 0.33];

export class SceneBoard {
  /** The cell that was tapped first, for a move that needs two. @type {{part: number, at: number} | null} */
  #from = null;
  #doubleTap = new Cooldown();
  /** Whoever typed their last move gets the box again, unless they are typing elsewhere. */
  #wasTyping = false;
  #isBigScreen;

  constructor(isBigScreen = false) {
    this.#isBigScreen = isBigScreen;
  }

  /** @type {(state: RoomState, before?: RoomState) => void} */
  show(state, before) {
    if (state.ownTurn?.turn !== before?.ownTurn?.turn) this.#from = null;
  }

  /** An arrow moves the focus to the nearest cell that way which can be chosen. @param {string} key */
  onKey(key) {
    const [right, down] = ARROWS[key] ?? [0, 0];
    const cells = /** @type {HTMLElement[]} */ ([
      ...document.querySelectorAll(".scene button:not([aria-disabled])"),
    ]);
    if (!(right || down) || !cells.length) return false;
    const from = document.activeElement?.closest(".scene button")?.getBoundingClientRect();
    /** @param {Element} cell */
    const cost = (cell) => {
      if (!from) return 0;
      const to = cell.getBoundingClientRect();
      const [x, y] = [to.x - from.x, to.y - from.y];
      const ahead = x * right + y * down;
      return ahead > 5 ? ahead + 3 * Math.abs(x * down + y * right) : Infinity;
    };
    const nearest = cells.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    if (cost(nearest) < Infinity) nearest.focus();
    return true;
  }

  /** @type {(context: BoardContext, action: unknown, isTyped?: boolean) => Promise<boolean>} */
  #play({ send, state }, action, isTyped = false) {
    [this.#from, this.#wasTyping] = [null, isTyped];
    clearNotice();
    this.#doubleTap.start();
    // The action is for the turn that was on the screen.
    const request = state.play(/** @type {Wire.PlayRequest["action"]} */ (action));
    return send(() => request);
  }

  /** @type {(context: BoardContext, part: number, at: number) => VNode} */
  #cell(context, part, at) {
    const { state, isBusy } = context;
    const whole = sceneOf(state)[part];
    const [cells, from] = [cellsOf(whole), this.#from?.part === part ? this.#from.at : -1];
    const cell = cells[at];
    const move = cells[from]?.moves?.find(({ to }) => to === at);
    const action = move ? move.action : cell.action;
    const isOffered = action !== undefined || Boolean(cell.moves);
    const tap = () => {
      if (action !== undefined) return this.#play(context, action);
      this.#from = from === at ? null : { part, at };
      redraw();
    };
    const columns = whole.type === "grid" ? whole.columns : 0;
    const isChequered = whole.type === "grid" && whole.chequered;
    const style = classes({
      cell: true,
      marked: cell.marked,
      offered: isOffered,
      target: move,
      movable: cell.moves && !move,
      dark: isChequered && (at + Math.floor(at / columns) * (columns + 1)) % 2,
    });
    const label = describeCell(state, whole, at);
    const ref = cssVariables({ letters: lettersOf(columns ? [cell] : cells) });
    if (!isOffered && !columns)
      return h("span", { class: style, role: "img", "aria-label": label, ref }, contentOf(cell));
    return button(contentOf(cell), tap, {
      class: style,
      off: !isOffered || isBusy || this.#doubleTap.isRunning,
      tabindex: isOffered ? null : -1,
      "aria-label": label,
      "aria-pressed": cell.moves ? from === at : null,
      ref,
    });
  }

  /** @type {(context: BoardContext, part: Wire.ScenePart, index: number) => Child} */
  #part(context, part, index) {
    const cells = cellsOf(part).map((_, at) => this.#cell(context, index, at));
    switch (part.type) {
      case "text":
        return h("p.says", { key: part.text }, sentenceOf(context.state, part));
      case "grid": {
        const ref = cssVariables({
          columns: part.columns,
          rows: Math.ceil(cells.length / part.columns),
        });
        return h("div.scene-grid", { role: "group", "aria-label": "Board", ref }, cells);
      }
      case "row":
        return h(
          "div.scene-row",
          { role: "group", "aria-label": part.title },
          part.title && h("h2", part.title),
          h("div", cells),
        );
      case "table":
        return (this.#isBigScreen ? split(part.rows) : [part.rows]).map((rows) =>
          table(context.state, rows),
        );
      case "input":
        return form(
          async ({ text }, form) =>
            (await this.#play(context, { [part.field]: text }, true)) && form.reset(),
          { class: "inline", key: part.field, ref: (form) => this.#offerFocus(form) },
          field(part.label, { name: "text", maxlength: 500, autocapitalize: "none" }),
          h("button.primary", "Send"),
        );
    }
  }

  /** @param {Element} form */
  #offerFocus(form) {
    if (this.#wasTyping && document.activeElement === document.body)
      form.querySelector("input")?.focus({ preventScroll: true });
  }

  /** @param {BoardContext} context */
  view(context) {
    const scene = sceneOf(context.state);
    const isNamed = scene.some(
      (it) => it.type === "table" && it.rows.flat().some((entry) => typeof entry !== "string"),
    );
    const hasGrid = scene.some(({ type }) => type === "grid");
    const key = (hasPieces(context.state) || hasGrid) && !isNamed && legend(context.state);
    const grids = scene.filter(({ type }) => type === "grid");
    return h(
      "div.scene",
      { class: hasGrid && "with-grid", ref: this.#isBigScreen ? fit : undefined },
      key,
      scene.map((part, index) =>
        h(
          `div.part-${part.type}`,
          {
            ref: cssVariables({ grid: grids.findIndex((it) => it === part), grids: grids.length }),
          },
          this.#part(context, part, index),
        ),
      ),
    );
  }
}

/** The cells of a row are all sized by its longest. @param {Wire.SceneCell[]} cells */
const lettersOf = (cells) => Math.max(1, ...cells.map(({ text = "" }) => [...text].length));

/** Shrinks a scene's text until it fits its panel. @param {Element} scene */
function fit(scene) {
  const height = scene.closest(".panel-body")?.clientHeight ?? Infinity;
  SCALES.some((scale) => (cssVariables({ scale })(scene), scene.scrollHeight <= height + 1));
}

/** Cuts a long table into up to three of even length, each under its heading.
 * @param {Wire.SceneEntry[][]} rows */
function split(rows) {
  const heading = rows[0]?.every((entry) => typeof entry === "string") ? [rows[0]] : [];
  const body = rows.slice(heading.length);
  const parts = Math.max(1, Math.min(3, Math.ceil(body.length / MOST_ROWS)));
  const each = Math.ceil(body.length / parts);
  return range(0, parts - 1).map((at) => [...heading, ...body.slice(at * each, (at + 1) * each)]);
}

/** @type {(state: RoomState, seat: number) => VNode} */
const nameOf = (state, seat) =>
  h(
    "span.who",
    { class: state.awaited.some((it) => it.seat === seat) && "awaited" },
    piece(seat),
    state.room.seats[seat] && fittedName(state, seat),
  );

/** @param {RoomState} state */
const legend = (state) =>
  h(
    "div.legend",
    state.allSeats.map(({ index }) => nameOf(state, index)),
  );

/** @type {(state: RoomState, rows: Wire.SceneEntry[][]) => VNode} */
function table(state, rows) {
  /** @type {(row: Wire.SceneEntry[], index: number) => VNode} */
  const line = (row, index) => {
    const seats = row.flatMap((entry) => (typeof entry === "string" ? [] : [entry.seat]));
    const entries = row.map((entry) =>
      typeof entry === "string"
        ? h(index || seats.length || !entry ? "td" : "th.secondary", entry)
        : h("td.of-seat", nameOf(state, entry.seat)),
    );
    return h("tr", { class: seats.length === 1 && state.holds(seats[0]) && "own" }, entries);
  };
  return h("div.card", h("table", h("tbody", rows.map(line))));
}
