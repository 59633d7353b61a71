// Draws a scene, and sends what is tapped or typed in it.

import { button, field, form } from "../../ui/controls.js";
import { Cooldown } from "../../ui/cooldown.js";
import { classes, cssVariables, h } from "../../ui/dom.js";
import { redraw } from "../../ui/shell.js";
import { cellsOf, contentOf, describeCell, hasPieces, piece, sceneOf } from "./cells.js";
/** @import { Child, VNode } from "../../ui/dom.js" */
/** @import { RoomState } from "../state.js" */
/** @import { BoardContext } from "../types.js" */

/** @type {Record<string, [right: number, down: number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A square grid of at least this size is chequered. */
const CHEQUERED = 8;

export class SceneBoard {
  /** The cell that was tapped first, for a move that needs two. @type {{part: number, at: number} | null} */
  #from = null;
  #doubleTap = new Cooldown();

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

  /** @type {(context: BoardContext, action: unknown) => Promise<boolean>} */
  #play({ send, state }, action) {
    this.#from = null;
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
    const isChequered = columns >= CHEQUERED && cells.length === columns ** 2;
    const style = classes({
      cell: true,
      marked: cell.marked,
      offered: isOffered,
      target: move,
      movable: cell.moves && !move,
      dark: isChequered && (at + Math.floor(at / columns) * (columns + 1)) % 2,
    });
    const label = describeCell(state, whole, at);
    const ref = cssVariables({ letters: Math.max(1, [...(cell.text ?? "")].length) });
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
        return h("p.says", { key: part.text }, part.text);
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
        return table(context.state, part.rows);
      case "input":
        return form(
          async ({ text }, form) =>
            (await this.#play(context, { [part.field]: text })) && form.reset(),
          { class: "inline", key: part.field },
          field(part.label, { name: "text", maxlength: 500, autocapitalize: "none" }),
          h("button.primary", "Send"),
        );
    }
  }

  /** @param {BoardContext} context */
  view(context) {
    const scene = sceneOf(context.state);
    const isNamed = scene.some(
      (it) => it.type === "table" && it.rows.flat().some((entry) => typeof entry !== "string"),
    );
    const hasGrid = scene.some(({ type }) => type === "grid");
    const key = (hasPieces(context.state) || hasGrid) && !isNamed && legend(context.state);
    // The big screen fits the scene to its height by these.
    const lines = scene.reduce(
      (sum, part) => sum + linesOf(part),
      key ? context.state.allSeats.length : 0,
    );
    const grids = scene.filter(({ type }) => type === "grid");
    return h(
      "div.scene",
      { class: hasGrid && "with-grid", ref: cssVariables({ lines, grids: grids.length }) },
      key,
      scene.map((part, index) =>
        h(
          `div.part-${part.type}`,
          { ref: cssVariables({ grid: grids.findIndex((it) => it === part) }) },
          this.#part(context, part, index),
        ),
      ),
    );
  }
}

/** About how many lines of text a part takes. @type {(part: Wire.ScenePart) => number} */
function linesOf(part) {
  if (part.type === "text") return Math.ceil(part.text.length / 40);
  if (part.type === "table") return part.rows.length;
  return part.type === "row" ? 1 + 2 * Math.ceil(part.cells.length / 10) : 0;
}

/** @type {(state: RoomState, seat: number, withPiece: boolean) => VNode} */
const nameOf = (state, seat, withPiece) =>
  h(
    "span.who",
    { class: state.awaited.some((it) => it.seat === seat) && "awaited" },
    withPiece && piece(seat),
    h("span.ellipsis", state.name(seat)),
  );

/** @param {RoomState} state */
const legend = (state) =>
  h(
    "div.legend",
    state.allSeats.map(({ index }) => nameOf(state, index, true)),
  );

/** @type {(state: RoomState, rows: Wire.SceneEntry[][]) => VNode} */
function table(state, rows) {
  /** @type {(row: Wire.SceneEntry[], index: number) => VNode} */
  const line = (row, index) => {
    const seats = row.flatMap((entry) => (typeof entry === "string" ? [] : [entry.seat]));
    const entries = row.map((entry) =>
      typeof entry === "string"
        ? h(index || seats.length || !entry ? "td" : "th.secondary", entry)
        : h("td.of-seat", nameOf(state, entry.seat, hasPieces(state))),
    );
    return h("tr", { class: seats.length === 1 && state.holds(seats[0]) && "own" }, entries);
  };
  return h("div.card", h("table", h("tbody", rows.map(line))));
}
