// The standings of one game.

import { gameNamed, games, loadGames } from "../games/games.js";
import { table } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { joined } from "../ui/text.js";
import { api } from "../wire/api.js";
import { historyPath } from "./history.js";
import { PagedList, heading, tabs, taggedName } from "./layout.js";
/** @import { User } from "../account/user.js" */
/** @import { VNode } from "../ui/dom.js" */
/** @import { Page } from "../ui/shell.js" */

/** A column is shown if anyone has a figure in it.
 * @type {[title: string, figure: (row: Wire.Standing) => string | number | undefined][]} */
const COLUMNS = [
  ["Rating", (row) => row.rating],
  ["W–D–L", (row) => (hasPlayedTwo(row) ? `${row.wins}–${row.draws}–${row.losses}` : undefined)],
  ["1st–2nd–3rd", ({ places }) => places?.podium.join("–")],
  ["Average place", ({ places }) => places?.average.toFixed(1)],
  ["Average", (row) => row.average?.toFixed(1)],
  ["High", (row) => row.high],
  ["Games", (row) => row.games || undefined],
  ["Best word", ({ best }) => best && `${best.text} ${best.score}`],
];

const NOTE =
  "Ratings and results count matches between people in rooms that are not private. A match of three or more counts by its places, and as nobody’s loss.";

/** Wins and losses say little of someone who has played only in a group. @param {Wire.Standing} row */
const hasPlayedTwo = ({ wins, draws, losses, places }) =>
  wins + draws + losses > (places?.podium[0] ?? 0);

/** With no game named, it is the first.
 * @type {(user: User, game: string, mode: string | null, asked: string | null) => Page} */
export function standingsPage(user, game, mode, asked) {
  const hasTwoOrders = () => gameNamed(game).hasAverages && !mode;
  const order = () => asked ?? (hasTwoOrders() ? "average" : null);
  const list = new PagedList(async (after) => {
    if (!games.length) await loadGames();
    game ||= games[0].name;
    /** @type {Wire.Standings} */
    const { players, next } = await api(`standings/${game}`, {
      query: { mode, order: order(), after },
    });
    return [players, next];
  });
  /** @type {(title: string, name: string, tabMode: string | null) => [string, string, boolean]} */
  const tab = (title, name, tabMode) => [
    title,
    `/standings/${name}${tabMode ? `?mode=${tabMode}` : ""}`,
    name === game && tabMode === mode,
  ];
  const links = () =>
    games.flatMap(({ name, title, modes = [] }) => [
      tab(title, name, null),
      ...modes.map(([mode, title]) => tab(title, name, mode)),
    ]);
  const elsewhere = () =>
    (mode ? [] : (gameNamed(game).modes ?? [])).map(([, title]) => `${title} have their own tab.`);
  const view = () => [
    heading("Standings", ["Lobby", "/"]),
    h(
      "main.page.records",
      tabs("Game", links()),
      hasTwoOrders() &&
        tabs(
          "Order",
          ["average", "rating"].map((it) => [
            `By ${it}`,
            `/standings/${game}?order=${it}`,
            it === order(),
          ]),
        ),
      list.items.length > 0 && standings(list.items, game, user.player),
      list.footer(joined(["Nobody has a record here yet.", ...elsewhere()], " ")),
      !mode && h("p.secondary", NOTE),
    ),
  ];
  return { view };
}

/** @type {(rows: Wire.Standing[], game: string, me?: string) => VNode} */
function standings(rows, game, me) {
  const columns = COLUMNS.filter(([, figure]) => rows.some((row) => figure(row) !== undefined));
  /** @param {Wire.Standing} row */
  const line = (row) =>
    h(
      "tr",
      { class: row.player === me && "own" },
      h("td", row.rank),
      h(
        "th",
        { scope: "row" },
        h(
          "a.ellipsis",
          { href: historyPath(row.player, game) },
          taggedName(row),
          row.guest && h("span.secondary", " guest"),
        ),
      ),
      columns.map(([title, figure]) =>
        h("td", { "data-title": figure(row) !== undefined && title }, figure(row)),
      ),
    );
  const titles = ["Rank", "Player", ...columns.map(([title]) => title)];
  return h("div.standings.card", table(titles, rows.map(line)));
}
