// The dialog that makes a tournament, or adds one to an evening.

import { gameNamed, games } from "../games/games.js";
import { CLOCKS, Settings, checkbox, clockLabel, optionsOf } from "../games/settings.js";
import { field, stackedForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { navigate } from "../ui/navigation.js";
import { closeDialog, notify, openDialog } from "../ui/shell.js";
import { range } from "../ui/text.js";
import { FORMATS, lengthOf, roundsOf } from "./formats.js";
/** @import { User } from "../account/user.js" */
/** @import { Game } from "../games/types.js" */
/** @import { TournamentState } from "./state.js" */

const CROWDS = [4, 6, 8, 12, 16, 24, 32, 48, 64];
const WAITS = [10, 30, 60, 120, 300].map((it) => [it, `${it} seconds`]);
const BREAKS = [0, 5, 15, 30, 60, 300].map((it) => [it, it ? `${it} seconds` : "None"]);

/** The next game of an evening starts from the pace that was chosen for the last. */
let pace = { show_up_seconds: 120, break_seconds: 15 };

/** @param {Game} game */
function formatsOf({ heats, seats: [least, most] }) {
  const forTwo = /** @type {const} */ (["swiss", "knockout", "round-robin"]);
  return [
    ...(heats ? /** @type {const} */ (["heats"]) : []),
    ...(least <= 2 && most >= 2 ? forTwo : []),
  ];
}

/** The games that a tournament can be made of. */
export const tournamentGames = () => games.filter((game) => formatsOf(game).length);

/** @type {(user: User, earlier?: TournamentState) => void} */
export function openNewTournament(user, earlier) {
  const [settings, offered] = [new Settings(), tournamentGames()];
  const { picks } = settings;
  const chosen = () => {
    const game = gameNamed(picks.Game ?? offered[0].name);
    return {
      game,
      format: formatsOf(game).find((it) => it === picks.Format) ?? formatsOf(game)[0],
    };
  };

  /** @param {Record<string, string>} fields */
  const create = async (fields) => {
    const { game, format } = chosen();
    pace = { show_up_seconds: Number(fields.Wait), break_seconds: Number(fields.Break) };
    const reply = await user.ask({
      type: "create_tournament",
      game: game.name,
      format,
      title: fields.Title || null,
      options: optionsOf(game, fields, fields.Break !== "0"),
      turn_seconds: Number(fields.Clock) || null,
      rounds: Number(fields.Rounds) || null,
      matches: Number(fields.Matches),
      seats: Number(fields.Heat) || null,
      ...pace,
      private: "Private" in fields,
      entered: "Playing" in fields,
      after: earlier?.wire.code,
    });
    if (reply?.type !== "following") return;
    if (!earlier || !user.client?.tournament?.queued) return navigate(`/t/${reply.tournament}`);
    await user.ask({ type: "watch_tournament", tournament: earlier.wire.code });
    closeDialog();
    notify(`${fields.Title || game.title} is added to the end of the evening.`);
  };

  const numbers = (/** @type {number} */ least, /** @type {number} */ most) =>
    range(least, most).map((n) => [n]);
  openDialog(earlier ? "Add a game to the evening" : "New tournament", () => {
    const { game, format } = chosen();
    const isHeats = format === "heats";
    const known = earlier && earlier.wire.entrants.length > 1 && earlier.wire.entrants.length;
    const crowd = known || Number(picks.Crowd ?? 16);
    const length = lengthOf(game, {
      format,
      rounds: roundsOf(format, crowd, Number(picks.Rounds)),
      matches: Number(picks.Matches ?? 1),
      seats: isHeats ? Math.min(crowd, Number(picks.Heat ?? 4)) : 2,
      options: picks,
    });
    return stackedForm(
      { verb: earlier ? "Add it" : "Make the tournament" },
      create,
      h(
        "div.settings",
        settings.select(
          "Game",
          "Game",
          game.name,
          offered.map((it) => [it.name, it.title]),
        ),
        settings.select(
          "Format",
          "Format",
          format,
          formatsOf(game).map((it) => [it, FORMATS[it].title]),
        ),
      ),
      h("p.explanation", FORMATS[format].about),
      h(
        "div.settings",
        settings.options(game),
        !known &&
          settings.select(
            "Crowd",
            "People expected",
            16,
            CROWDS.map((n) => [n]),
          ),
      ),
      h("p.explanation", h("strong", `For ${crowd}: ${length}.`)),
      checkbox("Playing", "I play too", Boolean(earlier?.own)),
      h(
        "details",
        h("summary", "More settings"),
        h(
          "div.stack",
          field("Title", {
            name: "Title",
            required: false,
            maxlength: 60,
            placeholder: game.title,
          }),
          h(
            "div.settings",
            (isHeats || format === "swiss") &&
              settings.select("Rounds", isHeats ? "Heats for each player" : "Swiss rounds", 0, [
                [0, isHeats ? "The usual 3" : "Enough"],
                ...numbers(1, 12),
              ]),
            isHeats && settings.select("Heat", "Most in a heat", 4, numbers(...game.seats)),
            settings.select("Matches", "Matches in a pairing", 1, numbers(1, 7)),
            !game.keepsScore?.(picks) &&
              settings.select("Clock", clockLabel(game), 0, [[0, "The usual"], ...CLOCKS]),
            settings.select("Wait", "Wait for the absent", pace.show_up_seconds, WAITS),
            settings.select("Break", "Break between rounds", pace.break_seconds, BREAKS),
          ),
          checkbox("Private", "Only for those with the link", earlier?.wire.private),
        ),
      ),
    );
  });
}
