// Lists of tournaments: those that are on, in the lobby, and all of them, in history.

import { gameNamed, games, loadGames } from "../games/games.js";
import { WHEN } from "../records/history.js";
import { PagedList, heading } from "../records/layout.js";
import { h } from "../ui/dom.js";
import { joined, plural } from "../ui/text.js";
import { api } from "../wire/api.js";
import { FORMATS } from "./formats.js";

/** @param {Wire.TournamentListing[]} tournaments */
export function tournamentRows(tournaments) {
  /** @param {Wire.TournamentListing} tournament */
  const row = ({ code, tournament_id, title, game, format, phase, entrants, open, created_at }) => {
    const link = (/** @type {string} */ label, /** @type {string} */ href) =>
      h(
        "a.button",
        { href, class: label === "Enter" && "primary", "aria-label": `${label} ${title} ${code}` },
        label,
      );
    const isOver = phase === "finished";
    const name = gameNamed(game).title;
    const facts = [
      name !== title && name,
      FORMATS[format].title,
      plural(entrants, "entrant"),
      isOver && WHEN.format(created_at),
    ];
    return h(
      "li.card.inline",
      { key: code },
      h(
        "div",
        h("strong.ellipsis", title),
        h("span.secondary", { class: !isOver && "ellipsis" }, joined(facts)),
      ),
      isOver
        ? link("Results", `/t/${tournament_id}`)
        : open
          ? link("Enter", `/t/${code}`)
          : link("Open", `/t/${code}?watch`),
    );
  };
  return tournaments.map(row);
}

/** @returns {import("../ui/shell.js").Page} */
export function tournamentsPage() {
  const list = new PagedList(async (after) => {
    if (!games.length) await loadGames();
    /** @type {Wire.Tournaments} */
    const { tournaments, next } = await api("tournaments", { query: { after } });
    return [tournaments, next];
  });
  const view = () => [
    heading("Tournaments", ["History", "/history"]),
    h(
      "main.page.records",
      h("ul.rooms", tournamentRows(list.items)),
      list.footer("No tournament has been held here yet."),
    ),
  ];
  return { view };
}
