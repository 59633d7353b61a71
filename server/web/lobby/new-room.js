// The dialog that opens a room, with the game's own options.

import { field, stackedForm, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/shell.js";
import { range } from "../ui/text.js";
/** @import { User } from "../account/user.js" */
/** @import { Game } from "../games/types.js" */
/** @import { VNode } from "../ui/dom.js" */

const CLOCKS = [10, 20, 30, 60, 90, 120, 300];
/** A longer range of numbers is typed, and not picked from a list. */
const MOST_LISTED = 40;

/** @type {(user: User, game: Game) => void} */
export function openNewRoom(user, game) {
  const [least, most] = game.seats;
  const options = game.options.filter(({ name }) => !(name in (game.timedOptions ?? {})));
  /** The form's own fields are capitalised, as no option's name is. @type {Record<string, string>} */
  const picks = {};

  /** @param {Record<string, string>} fields */
  const create = (fields) => {
    const chosen = options.map((option) => [option.name, valueOf(option, fields)]);
    if (Number(fields.Clock)) chosen.push(...Object.entries(game.timedOptions ?? {}));
    return user.enter({
      type: "create",
      game: game.name,
      options: chosen.length ? Object.fromEntries(chosen) : null,
      seats: Number(fields.Seats) || least,
      turn_seconds: Number(fields.Clock) || null,
      private: "Private" in fields,
      seated: !("Hosting" in fields),
    });
  };

  /** @type {(name: string, label: string, initial: unknown, choices: (string | number)[][]) => VNode} */
  const select = (name, label, initial, choices) => {
    const oninput = withValue((picked) => (picks[name] = picked));
    const all = choices.map(([value, text]) => h("option", { value }, text ?? value));
    const value = Object.hasOwn(picks, name) ? picks[name] : initial;
    return h("label.field", h("span", label), h("select", { name, value, oninput }, all));
  };

  /** @param {Wire.GameOption} option */
  const control = (option) => {
    const { name, title } = option;
    const initial = (picks.Seats === "1" ? option.default_alone : null) ?? option.default;
    if (option.type === "switch")
      return select(name, title, initial, [
        ["false", "No"],
        ["true", "Yes"],
      ]);
    if (option.type === "choice")
      return select(
        name,
        title,
        initial,
        option.choices.map((it) => [it.value, it.title]),
      );
    const { min, max } = option;
    return max - min > MOST_LISTED
      ? field(title, { name, type: "number", min, max, initial: String(initial) })
      : select(
          name,
          title,
          initial,
          range(min, max).map((n) => [n]),
        );
  };

  const seats = range(least, most).map((n) => [n, n === 1 ? "Just me" : n]);
  const clocks = [[0, "No clock"], ...CLOCKS.map((it) => [it, `${it} seconds`])];
  openDialog(`New room: ${game.title}`, () =>
    stackedForm(
      { verb: "Open the room" },
      create,
      h(
        "div.settings",
        options.map(control),
        least < most && select("Seats", "Players", Math.max(2, least), seats),
        !game.keepsScore?.(picks) &&
          select("Clock", `Time for a ${game.isSimultaneous ? "hand" : "turn"}`, 0, clocks),
      ),
      checkbox("Private", "Only for those with the link"),
      checkbox("Hosting", "I only host, and take no seat"),
    ),
  );
}

/** @type {(option: Wire.GameOption, fields: Record<string, string>) => unknown} */
const valueOf = ({ type, name }, fields) =>
  type === "choice"
    ? fields[name]
    : type === "switch"
      ? fields[name] === "true"
      : Number(fields[name]);

/** @type {(name: string, label: string) => VNode} */
const checkbox = (name, label) =>
  h("label.checkbox", h("input", { type: "checkbox", name }), label);
