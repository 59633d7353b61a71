// The dialog that opens a room, with the game's own options.

import { CLOCKS, Settings, checkbox, clockLabel, optionsOf } from "../games/settings.js";
import { stackedForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/shell.js";
import { range } from "../ui/text.js";
/** @import { User } from "../account/user.js" */
/** @import { Game } from "../games/types.js" */

/** Where this many move at once, a clock is proposed, since any one of them could hold up the rest. */
const CLASS = { seats: 10, seconds: 120 };

/** @type {(user: User, game: Game) => void} */
export function openNewRoom(user, game) {
  const [least, most] = game.seats;
  const settings = new Settings();

  /** @param {Record<string, string>} fields */
  const create = (fields) =>
    user.enter({
      type: "create",
      game: game.name,
      options: optionsOf(game, fields, Number(fields.Clock) > 0),
      seats: Number(fields.Seats) || least,
      turn_seconds: Number(fields.Clock) || null,
      private: "Private" in fields,
      seated: !("Hosting" in fields),
    });

  const seats = range(least, most).map((n) => [n, n === 1 ? "Just me" : n]);
  const usualClock = () =>
    game.isSimultaneous && Number(settings.picks.Seats) >= CLASS.seats ? CLASS.seconds : 0;
  openDialog(`New room: ${game.title}`, () =>
    stackedForm(
      { verb: "Open the room" },
      create,
      h(
        "div.settings",
        settings.options(game),
        least < most && settings.select("Seats", "Players", Math.max(2, least), seats),
        !game.keepsScore?.(settings.picks) &&
          settings.select("Clock", clockLabel(game), usualClock(), [[0, "No clock"], ...CLOCKS]),
      ),
      checkbox("Private", "Only for those with the link"),
      checkbox("Hosting", "I only host, and take no seat"),
    ),
  );
}
