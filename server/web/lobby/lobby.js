// This folder is the first page, where a player finds or creates a room: it lists their own
// matches, the games, and everyone's rooms as they come and go.

import { openAccount } from "../account/account.js";
import { gameNamed, games, loadGames } from "../games/games.js";
import { historyPath } from "../records/history.js";
import { tournamentRows } from "../tournament/list.js";
import { openNewTournament, tournamentGames } from "../tournament/new-tournament.js";
import { chime } from "../ui/chime.js";
import { VERBATIM, brand, button, chooseBot, field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openInvitation } from "../ui/invitation.js";
import { navigate } from "../ui/navigation.js";
import { clearNotice, notify } from "../ui/shell.js";
import { loading } from "../ui/splash.js";
import { nameList, plural } from "../ui/text.js";
import { openNewRoom } from "./new-room.js";
/** @import { User } from "../account/user.js" */
/** @import { Game } from "../games/types.js" */

export class Lobby {
  #user;
  #guide;
  /** It is null until the server has answered. @type {Wire.RoomListing[] | null} */
  #rooms = null;
  /** @type {Wire.RoomListing[]} */
  #own = [];
  /** The server sends no updates for these rooms from later pages. @type {Wire.RoomListing[]} */
  #older = [];
  /** @type {string | undefined} */
  #next;
  /** @type {Wire.TournamentListing[]} */
  #tournaments = [];

  /** @param {User} user @param {import("../tournament/guide.js").Guide} guide */
  constructor(user, guide) {
    this.#user = user;
    this.#guide = guide;
  }

  /** @param {Wire.Message} message */
  onMessage(message) {
    if (message.type !== "rooms" && message.type !== "lobby") return;
    const [before, own] = [this.#own, message.own ?? (message.type === "rooms" ? [] : this.#own)];
    this.#own = own.map((room) => message.rooms.find(({ code }) => code === room.code) ?? room);
    /** @param {Wire.RoomListing} room */
    const isReady = ({ phase, free }) => phase === "playing" || (phase === "waiting" && !free);
    const ready = this.#own.find(
      (room) => isReady(room) && !before.some((was) => was.code === room.code && isReady(was)),
    );
    if (ready && this.#rooms) {
      notify(
        `Your match in room ${ready.code} ${ready.phase === "playing" ? "has begun" : "is ready to start"}.`,
      );
      chime();
    }
    [this.#rooms, this.#tournaments] = [message.rooms, message.tournaments ?? []];
    if (!this.#older.length) this.#next = message.next;
    if (location.search === "?tournament") this.#offerTournament();
  }

  /** The host's desk links here. */
  async #offerTournament() {
    history.replaceState(null, "", "/");
    await loadGames().catch(() => {});
    if (tournamentGames().length) openNewTournament(this.#user);
  }

  async #showOlder() {
    const reply = await this.#user.ask({ type: "list", after: this.#next });
    if (reply?.type === "rooms")
      [this.#older, this.#next] = [[...this.#older, ...reply.rooms], reply.next];
  }

  view() {
    const user = this.#user;
    const header = h(
      "header.top-bar",
      h("h1", { tabindex: -1, "data-start": "" }, brand()),
      button(h("span.ellipsis", user.welcome?.name), () => openAccount(user), {
        "aria-label": `You are ${user.welcome?.name}`,
      }),
    );
    return [header, this.#rooms ? this.#main(this.#rooms) : loading()];
  }

  /** @param {Wire.RoomListing[]} newest */
  #main(newest) {
    const invite = () => openInvitation("Invite someone", "/");
    const unfinished = this.#own.filter((room) => room.phase !== "finished");
    const all = new Map([...this.#older, ...newest, ...this.#own].map((room) => [room.code, room]));
    unfinished.forEach(({ code }) => all.delete(code));
    /** @param {Wire.RoomListing["phase"]} wanted */
    const inPhase = (wanted) => [...all.values()].filter(({ phase }) => phase === wanted);
    const [open, others] = [inPhase("waiting"), [...inPhase("playing"), ...inPhase("finished")]];
    return h(
      "main.page.lobby",
      unfinished.length > 0 && h("section", h("h2", "Your matches"), this.#list(unfinished)),
      h(
        "section.open-rooms",
        h("div.heading", h("h2", "Join"), this.#codeForm()),
        open.length + this.#tournaments.length
          ? this.#list(open, this.#tournaments)
          : h("p.empty", "Nobody is waiting for players."),
      ),
      h(
        "section",
        h(
          "div.heading",
          h("h2", "Play"),
          h(
            "nav.wrap",
            h("a.text-button", { href: historyPath(this.#user.player) }, "History"),
            h("a.text-button", { href: "/standings" }, "Standings"),
          ),
        ),
        h(
          "div.games",
          games.map((game) => this.#card(game)),
        ),
      ),
      tournamentGames().length > 0 &&
        h(
          "section",
          h(
            "div.heading",
            h("h2", "Tournaments"),
            button("Host one", () => openNewTournament(this.#user)),
          ),
        ),
      others.length > 0 && h("section", h("h2", "Watch"), this.#list(others)),
      this.#next && button("Show older rooms", () => this.#showOlder()),
      h(
        "footer.wrap",
        button("Invite someone", invite, { class: "text-button" }),
        h("a.text-button", { href: "/screen", target: "_blank" }, "Big screen"),
        h("span.secondary", this.#user.welcome?.server.name),
      ),
    );
  }

  /** @param {Game} game */
  #card(game) {
    const user = this.#user;
    const playBot = () =>
      chooseBot(async (bot) => {
        let isOn = Boolean(await user.enter({ type: "create", game: game.name }));
        for (let seat = 1; isOn && seat < Math.max(2, game.seats[0]); seat++)
          isOn = Boolean(await user.ask({ type: "add_seat", bot }));
      });
    const hasRivals = game.seats[1] > 1;
    return h(
      "section.game.card",
      { "aria-label": game.title },
      h("svg.thumbnail", { viewBox: "0 0 120 80", "aria-hidden": true }, game.thumbnail()),
      h("div", h("h3", game.title), h("p.secondary", game.about)),
      h(
        "div.buttons",
        button("New room", () => openNewRoom(user, game), { class: "primary" }),
        hasRivals && button("Quick match", () => user.enter({ type: "quick", game: game.name })),
        hasRivals && game.bots && button("Play a bot", playBot),
      ),
    );
  }

  #codeForm() {
    /** @param {Record<string, string>} fields */
    const join = async ({ code }) => {
      // It may be a whole link, with a password after its `#`.
      const [link] = code.split("#");
      const room = link.replace(/\?.*/, "").replace(/.*\/[rt]\/|[\s/]/g, "");
      const type = link.endsWith("?watch") ? "watch" : "join";
      const refusal = await this.#user.enterOrWatch({ type, room, resume: true });
      if (refusal?.code === "no_such_room" && !(await this.#guide.follow(room, type === "join")))
        navigate(this.#guide.path ?? "/");
      else if (refusal) notify(refusal.message);
    };
    const input = field("Room code", {
      name: "code",
      placeholder: "Room code",
      oninput: clearNotice,
      ...VERBATIM,
    });
    return form(join, { class: "inline" }, input, h("button", "Go"));
  }

  /** @param {Wire.RoomListing[]} rooms @param {Wire.TournamentListing[]} tournaments */
  #list(rooms, tournaments = []) {
    /** @param {Wire.RoomListing} room */
    const row = ({ code, game, phase, names, free }) => {
      const isOwn = this.#own.some((room) => room.code === code);
      /** @type {(label: string, type: "join" | "watch", style?: string) => import("../ui/dom.js").VNode} */
      const entryButton = (label, type, style) =>
        button(label, () => this.#user.enter({ type, room: code, resume: true }), {
          class: style,
          "aria-label": `${label} ${code}`,
        });
      const state = phase === "waiting" ? `${plural(free, "seat")} free` : phase;
      return h(
        "li.card.inline",
        { key: code },
        h(
          "div",
          h("strong.ellipsis", nameList(names) || "Nobody yet"),
          h("span.secondary.ellipsis", `${gameNamed(game).title} · ${code} · ${state}`),
        ),
        !isOwn && phase !== "waiting" && entryButton("Watch", "watch"),
        isOwn
          ? entryButton("Return", "join", "primary")
          : free > 0 && entryButton("Join", "join", "primary"),
      );
    };
    return h("ul.rooms", tournamentRows(tournaments), rooms.map(row));
  }
}
