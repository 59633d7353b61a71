// The fields of a form that sets a game up, for a room or a tournament.

import { field, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { range } from "../ui/text.js";
/** @import { VNode } from "../ui/dom.js" */
/** @import { Game } from "./types.js" */

export const CLOCKS = [10, 20, 30, 60, 90, 120, 300].map((it) => [it, `${it} seconds`]);
/** A longer range of numbers is typed, and not picked from a list. */
const MOST_LISTED = 40;

export class Settings {
  /** The form's own fields are capitalised, as no option's name is. @type {Record<string, string>} */
  picks = {};

  /** @type {(name: string, label: string, initial: unknown, choices: (string | number)[][]) => VNode} */
  select(name, label, initial, choices) {
    const oninput = withValue((picked) => (this.picks[name] = picked));
    const all = choices.map(([value, text]) => h("option", { value }, text ?? value));
    const isPicked = choices.some(([value]) => String(value) === this.picks[name]);
    const value = isPicked ? this.picks[name] : initial;
    return h(
      "label.field",
      { key: name },
      h("span", label),
      h("select", { name, value, oninput }, all),
    );
  }

  /** Gives a field for each of a game's own options. @param {Game} game */
  options(game) {
    return asked(game).map((option) => {
      const { name, title } = option;
      const initial = (this.picks.Seats === "1" ? option.default_alone : null) ?? option.default;
      if (option.type === "switch")
        return this.select(name, title, initial, [
          ["false", "No"],
          ["true", "Yes"],
        ]);
      if (option.type === "choice")
        return this.select(
          name,
          title,
          initial,
          option.choices.map((it) => [it.value, it.title]),
        );
      const { min, max } = option;
      return max - min > MOST_LISTED
        ? field(title, { name, type: "number", min, max, initial: String(initial) })
        : this.select(
            name,
            title,
            initial,
            range(min, max).map((n) => [n]),
          );
    });
  }
}

/** @param {Game} game */
const asked = (game) => game.options.filter(({ name }) => !(name in (game.timedOptions ?? {})));

/** Reads a game's options from a form that was sent.
 * @type {(game: Game, fields: Record<string, string>, hasClock: boolean) => Record<string, unknown> | null} */
export function optionsOf(game, fields, hasClock) {
  /** @param {Wire.GameOption} option */
  const valueOf = ({ type, name }) =>
    type === "choice"
      ? fields[name]
      : type === "switch"
        ? fields[name] === "true"
        : Number(fields[name]);
  const chosen = asked(game).map((option) => [option.name, valueOf(option)]);
  if (hasClock) chosen.push(...Object.entries(game.timedOptions ?? {}));
  return chosen.length ? Object.fromEntries(chosen) : null;
}

/** @type {(game: Game) => string} */
export const clockLabel = (game) => `Time for a ${game.isSimultaneous ? "hand" : "turn"}`;

/** @type {(name: string, label: string, isOn?: boolean) => VNode} */
export function checkbox(name, label, isOn = false) {
  /** @param {Element} input */
  const ref = (input) => input.toggleAttribute("checked", isOn);
  return h("label.checkbox", h("input", { type: "checkbox", name, ref }), label);
}
