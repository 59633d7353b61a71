// Finished matches: everyone's or one person's, of any game or of one.

import { gameNamed, games, loadGames } from "../games/games.js";
import { FORFEITS } from "../games/state.js";
import { h } from "../ui/dom.js";
import { joined } from "../ui/text.js";
import { api } from "../wire/api.js";
import { PagedList, heading, tabs, taggedName } from "./layout.js";
/** @import { User } from "../account/user.js" */
/** @import { VNode } from "../ui/dom.js" */
/** @import { Page } from "../ui/shell.js" */

/** A match of up to a full sheet of bowlers lists them all, and a larger one its first few. */
const ALL_SHOWN = 12;
const SEATS_SHOWN = 4;
export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {(player?: string | null, game?: string | null) => string} */
export function historyPath(player, game) {
  const query = String(new URLSearchParams({ ...(player && { player }), ...(game && { game }) }));
  return `/history${query && `?${query}`}`;
}

/** Says when a match ended, and what is unusual about it. @param {Wire.PastMatch} match */
export function matchDetails(match) {
  const reasons = {
    resigned: "ended early",
    timeout: "out of time",
    abandoned: "abandoned",
    unfinished: "unfinished",
    played: "",
  };
  const reason = reasons[match.reason];
  const notes = [
    WHEN.format(match.ended_at),
    match.mode,
    reason,
    match.rated && "rated",
    match.private && "private",
  ];
  return joined(notes);
}

/** @type {(user: User, player: string | null, game: string | null) => Page} */
export function historyPage(user, player, game) {
  const list = new PagedList(async (after) => {
    if (!games.length) await loadGames();
    /** @type {Wire.History} */
    const { matches, next } = await api("matches", {
      query: { player, game, after },
      token: user.welcome?.token,
    });
    return [matches, next];
  });
  const view = () => {
    const me = user.player;
    const seat = list.items[0]?.seats.find((seat) => seat.player === player);
    /** @type {[string, string | null][]} */
    const people = [["Everyone", null]];
    if (me) people.unshift(["Mine", me]);
    if (player && player !== me)
      people.push([seat ? `${seat.name} #${seat.tag}` : "Theirs", player]);
    const whose = player
      ? `in ${player === me ? "your" : "their"} history`
      : "have been played here";
    const filters = [{ title: "All", name: null }, ...games];
    return [
      heading("History", ["Lobby", "/"]),
      h(
        "main.page.records",
        tabs("Whose", [
          ...people.map(
            ([text, id]) =>
              /** @type {[string, string, boolean]} */ ([
                text,
                historyPath(id, game),
                id === player,
              ]),
          ),
          ["Tournaments", "/tournaments", false],
        ]),
        tabs(
          "Game",
          filters.map(({ title, name }) => [title, historyPath(player, name), name === game]),
        ),
        h(
          "ul.matches",
          list.items.map((match) => row(match, player ?? me)),
        ),
        list.footer(`No matches${game ? ` of ${gameNamed(game).title}` : ""} ${whose} yet.`),
      ),
    ];
  };
  return { view };
}

/** @param {Wire.PastSeat} seat */
const withHandicap = ({ score = 0, scratch = score }) =>
  score > scratch && `${scratch} + ${score - scratch}`;

/** @type {(match: Wire.PastMatch, subject: string | undefined) => VNode} */
function row(match, subject) {
  const ranked = [...match.seats].sort((a, b) => a.place - b.place);
  const shown = ranked.filter(
    (seat, index) =>
      index < SEATS_SHOWN || ranked.length <= ALL_SHOWN || (subject && seat.player === subject),
  );
  const hasFinishers = ranked.some(({ unfinished }) => !unfinished);
  const hasWinner = ranked.some(({ place }) => place > 1) && match.reason !== "abandoned";
  /** @param {Wire.PastSeat} seat */
  const line = (seat) =>
    h(
      "li.score-row",
      { class: hasWinner && seat.place === 1 && "highlighted" },
      h("span.dot.place", seat.place),
      h("span.ellipsis", taggedName(seat)),
      h(
        "span.secondary",
        joined([
          seat.forfeit
            ? FORFEITS[seat.forfeit][0]
            : hasFinishers && seat.unfinished && "unfinished",
          withHandicap(seat),
        ]),
      ),
      h("strong", seat.score),
    );
  return h(
    "li",
    h(
      "a.card.match",
      { href: `/m/${match.id}` },
      h("div.heading", h("h2", gameNamed(match.game).title), h("span.replay-link", "Replay ›")),
      h("p.secondary", matchDetails(match)),
      h(
        "ul",
        shown.map(line),
        ranked.length > shown.length &&
          h("li.score-row.secondary", `and ${ranked.length - shown.length} more`),
      ),
    ),
  );
}
