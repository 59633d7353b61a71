// The dialog that opens a room, with the game's own options.

import { stackedForm, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/shell.js";
import { range } from "../ui/text.js";
/** @import { User } from "../account/user.js" */
/** @import { Game, Setting } from "../games/types.js" */

const CLOCKS = [10, 20, 30, 60, 90, 120, 300];

/** @type {(user: User, game: Game) => void} */
export function openNewRoom(user, game) {
  const [least, most] = game.seats;
  /** @type {Setting[]} */
  const settings = [
    ...game.options,
    {
      name: "seats",
      label: "Players",
      initial: 2,
      choices: range(least, most).map((n) => [n, n === 1 ? "Just me" : n]),
    },
    {
      name: "clock",
      label: game.isSimultaneous ? "Time for a hand" : "Time for a turn",
      initial: 0,
      choices: [
        [0, "No clock"],
        ...CLOCKS.map((it) => /** @type {[number, string]} */ ([it, `${it} seconds`])),
      ],
    },
  ];
  /** @param {Record<string, string>} fields */
  const create = (fields) => {
    const options = game.options.map(({ name }) => [name, Number(fields[name]) || fields[name]]);
    if (Number(fields.clock)) options.push(...Object.entries(game.timedOptions ?? {}));
    return user.enter({
      type: "create",
      game: game.name,
      options: options.length ? Object.fromEntries(options) : null,
      seats: Number(fields.seats) || least,
      turn_seconds: Number(fields.clock) || null,
      private: "private" in fields,
      seated: !("hosting" in fields),
    });
  };
  /** @type {Record<string, string>} */
  const picks = {};
  /** @param {Setting} setting */
  const isOffered = ({ name, choices }) =>
    choices.length > 1 && !(name === "clock" && game.keepsScore?.(picks));
  /** @param {Setting} setting */
  const select = ({ name, label, initial, initialAlone = initial, choices }) => {
    const value = picks[name] ?? (picks.seats === "1" ? initialAlone : initial);
    const oninput = withValue((picked) => (picks[name] = picked));
    const options = choices.map(([value, text]) => h("option", { value }, text));
    return h("label.field", h("span", label), h("select", { name, value, oninput }, options));
  };
  openDialog(`New room: ${game.title}`, () =>
    stackedForm(
      { verb: "Open the room" },
      create,
      h("div.settings", settings.filter(isOffered).map(select)),
      checkbox("private", "Only for those with the link"),
      checkbox("hosting", "I only host, and take no seat"),
    ),
  );
}

/** @type {(name: string, label: string) => import("../ui/dom.js").VNode} */
const checkbox = (name, label) =>
  h("label.checkbox", h("input", { type: "checkbox", name }), label);
