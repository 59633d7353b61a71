// Bowling's board: the sheets, with the lane or the scorekeeper's keypad.

import { h } from "../../ui/dom.js";
import { arrived } from "./aim.js";
import { Keypad } from "./keypad.js";
import { Lane } from "./lane.js";
import { Roll } from "./roll.js";
import { sheets } from "./sheet.js";
import { deed, news, viewOf } from "./view.js";
/** @import { Stage } from "../types.js" */
/** @import { Table } from "../state.js" */

export class BowlingBoard {
  #lane = new Lane();
  #keypad = new Keypad();
  #said = "";
  /** Where each seat's last first ball arrived, which is what a bowler adjusts by. @type {string[]} */
  #arrivals = [];

  /** @type {(table: Table, before?: Table) => void} */
  show(table, before) {
    const view = viewOf(table);
    if (!view) return;
    const { last } = view;
    const said = before ? news(before, table) : last && deed(table, last);
    if (said) [this.#said, this.#keypad] = [said, new Keypad()];
    if (last?.delivery && last.before?.length === 10)
      this.#arrivals[last.seat] = arrived(last.delivery);
    this.#lane.show(table);
  }

  /** @type {(shown: Table, next: Table) => number} */
  interlude(shown, next) {
    return viewOf(shown) ? (Roll.between(viewOf(shown), viewOf(next))?.ms ?? 0) : 0;
  }

  /** @type {(key: string, stage: Stage) => boolean} */
  key(key, stage) {
    const view = viewOf(stage.table);
    return Boolean(view && (view.lane ? this.#lane : this.#keypad).key(key, stage));
  }

  /** @param {Stage} stage */
  view(stage) {
    const { table, interlude } = stage;
    const view = viewOf(table);
    const keypad = !view.lane && table.isSeated ? this.#keypad : null;
    const own = table.ownTurn && this.#arrivals[table.ownTurn.seat];
    return h(
      "div.bowling",
      { class: `${view.mode} ${table.room.phase}` },
      sheets(stage, keypad),
      view.lane ? this.#lane.picture(stage, view.lane) : keypad?.view(stage),
      h(
        "p.said",
        {},
        !interlude && [
          h("strong.name", {}, this.#said),
          own && h("span.soft.name", {}, `Your first ball: ${own}`),
        ],
      ),
      view.lane && this.#lane.controls(stage),
    );
  }
}
