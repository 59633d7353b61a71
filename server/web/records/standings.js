// The standings of one game.

import { GAMES } from "../games/games.js";
import { h } from "../ui/dom.js";
import { api } from "../wire/api.js";
import { PagedList, heading, tabs, taggedName } from "./layout.js";
import { historyPath } from "./history.js";
/** @import { User } from "../account/user.js" */

/** A column is shown if anyone has a figure in it.
 * @type {[title: string, figure: (row: Wire.Standing) => string | number | undefined][]} */
const COLUMNS = [
  ["Rating", (row) => row.rating],
  [
    "W–D–L",
    (row) => (row.rating === undefined ? undefined : `${row.wins}–${row.draws}–${row.losses}`),
  ],
  ["Average", (row) => row.average?.toFixed(1)],
  ["High", (row) => row.high],
  ["Games", (row) => row.games || undefined],
  ["Best word", ({ best }) => best && `${best.text} ${best.score}`],
];

const NOTE =
  "Ratings, wins, draws and losses count matches between people in rooms that are not private.";

export class Standings {
  #user;
  #game;
  #mode;
  #list;

  /**
   * @param {User} user
   * @param {string} game
   * @param {string | null} mode
   */
  constructor(user, game, mode) {
    this.#user = user;
    this.#game = game;
    this.#mode = mode;
    this.#list = new PagedList(async (after) => {
      /** @type {Wire.Standings} */
      const { players, next } = await api(`standings/${game}`, { query: { mode, after } });
      return [players, next];
    });
  }

  view() {
    const tables = GAMES.flatMap(({ name, title, modes = [] }) => [
      { name, title, mode: null, path: `/standings/${name}` },
      ...modes.map(([mode, title]) => ({
        name,
        title,
        mode,
        path: `/standings/${name}?mode=${mode}`,
      })),
    ]);
    return [
      heading("Standings", ["Lobby", "/"]),
      h(
        "main.records",
        {},
        tabs(
          "Game",
          tables.map(({ name, title, mode, path }) => [
            title,
            path,
            name === this.#game && mode === this.#mode,
          ]),
        ),
        this.#list.items.length > 0 && this.#table(this.#list.items),
        this.#list.footer("Nobody has a record here yet."),
        !this.#mode && h("p.secondary", {}, NOTE),
      ),
    ];
  }

  /** @param {Wire.Standing[]} rows */
  #table(rows) {
    const columns = COLUMNS.filter(([, figure]) => rows.some((row) => figure(row) !== undefined));
    /** @param {Wire.Standing} row */
    const line = (row) =>
      h(
        "tr",
        { class: row.player === this.#user.player && "own" },
        h("td", {}, row.rank),
        h(
          "th",
          { scope: "row" },
          h(
            "a.ellipsis",
            { href: historyPath(row.player, this.#game) },
            taggedName(row),
            row.guest && h("span.secondary", {}, " guest"),
          ),
        ),
        columns.map(([title, figure]) =>
          h("td", { "data-title": figure(row) !== undefined && title }, figure(row)),
        ),
      );
    const titles = ["Rank", "Player", ...columns.map(([title]) => title)].map((title) =>
      h("th", {}, title),
    );
    return h(
      "div.standings.card",
      {},
      h("table", {}, h("thead.secondary", {}, h("tr", {}, titles)), h("tbody", {}, rows.map(line))),
    );
  }
}
