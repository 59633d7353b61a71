// Finished matches: everyone's or one person's, of any game or of one.

import { GAMES, gameNamed } from "../games/games.js";
import { h } from "../ui/dom.js";
import { api } from "../wire/api.js";
import { PagedList, heading, tabs, taggedName } from "./layout.js";
/** @import { User } from "../account/user.js" */
/** @import { VNode } from "../ui/dom.js" */

const SEATS_SHOWN = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {(player?: string | null, game?: string | null) => string} */
export function historyPath(player, game) {
  const query = String(new URLSearchParams({ ...(player && { player }), ...(game && { game }) }));
  return `/history${query && `?${query}`}`;
}

/** Says when a match ended, and what is unusual about it. @param {Wire.PastMatch} match */
export function matchDetails(match) {
  const reason = {
    resigned: "resigned",
    timeout: "out of time",
    abandoned: "abandoned",
    played: "",
  }[match.reason];
  const notes = [
    WHEN.format(match.ended_at),
    match.mode,
    reason,
    match.rated && "rated",
    match.private && "private",
  ];
  return notes.filter(Boolean).join(" · ");
}

export class History {
  #user;
  #player;
  #game;
  #list;

  /**
   * @param {User} user
   * @param {string | null} player
   * @param {string | null} game
   */
  constructor(user, player, game) {
    this.#user = user;
    this.#player = player;
    this.#game = game;
    this.#list = new PagedList(async (after) => {
      /** @type {Wire.History} */
      const { matches, next } = await api("matches", {
        query: { player, game, after },
        token: user.welcome?.token,
      });
      return [matches, next];
    });
  }

  view() {
    const [player, game, me] = [this.#player, this.#game, this.#user.player];
    const seat = this.#list.items[0]?.seats.find((seat) => seat.player === player);
    /** @type {[string, string | null][]} */
    const people = [["Everyone", null]];
    if (me) people.unshift(["Mine", me]);
    if (player && player !== me)
      people.push([seat ? `${seat.name} #${seat.tag}` : "Theirs", player]);
    const games = [{ title: "All", name: null }, ...GAMES];
    return [
      heading("History", ["Lobby", "/"]),
      h(
        "main.records",
        {},
        tabs(
          "Whose",
          people.map(([text, id]) => [text, historyPath(id, game), id === player]),
        ),
        tabs(
          "Game",
          games.map(({ title, name }) => [title, historyPath(player, name), name === game]),
        ),
        h(
          "ul.matches",
          {},
          this.#list.items.map((match) => row(match, player ?? me)),
        ),
        this.#list.footer("No matches have been played here yet."),
      ),
    ];
  }
}

/** @type {(match: Wire.PastMatch, followed: string | undefined) => VNode} */
function row(match, followed) {
  const ranked = [...match.seats].sort((a, b) => a.place - b.place);
  const shown = ranked.filter(
    (seat, index) => index < SEATS_SHOWN || (followed && seat.player === followed),
  );
  const hasWinner = ranked.some(({ place }) => place > 1) && match.reason !== "abandoned";
  /** @param {Wire.PastSeat} seat */
  const line = (seat) =>
    h(
      "li",
      { class: hasWinner && seat.place === 1 && "highlighted" },
      h("span.dot", {}, seat.place),
      h("span.ellipsis", {}, taggedName(seat)),
      h("strong", {}, seat.score),
    );
  return h(
    "li",
    {},
    h(
      "a.card.match",
      { href: `/m/${match.id}` },
      h(
        "div.heading",
        {},
        h("h2", {}, gameNamed(match.game).title),
        h("span.replay-link", {}, "Replay ›"),
      ),
      h("p.secondary", {}, matchDetails(match)),
      h(
        "ul",
        {},
        shown.map(line),
        ranked.length > shown.length &&
          h("li.secondary", {}, `and ${ranked.length - shown.length} more`),
      ),
    ),
  );
}
