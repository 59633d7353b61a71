// The big screen: the way in, and several live matches, with nobody at the keyboard.

import { gameNamed } from "../games/games.js";
import { load, save } from "../storage.js";
import { passwordPage } from "../account/sign-in.js";
import { announcement, showAnnouncement } from "../ui/announcement.js";
import { brand } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { redraw } from "../ui/shell.js";
import { counted, listed } from "../ui/text.js";
import { Link } from "../wire/client.js";
import { reloadIfStale } from "../wire/version.js";
import { Tile } from "./panel.js";

const TOKEN = "turnhall.screen";
const TILES = 4;
const WAITING_SHOWN = 4;
const REVIEW_MS = 2000;

export class BigScreen {
  /** @type {Wire.RoomListing[]} */
  #rooms = [];
  /** @type {Tile[]} */
  #tiles = [];
  /** When each listed room may come back, which gives the others their turn. @type {Map<string, number>} */
  #resting = new Map();
  #invitation = new Invitation("/");
  #token = load("localStorage", TOKEN);
  #link = this.#connect();
  /** The question for the password, while it is open. @type {import("../ui/shell.js").Page | null} */
  #door = null;

  constructor() {
    document.title = "Big screen · Turnhall";
    setInterval(() => this.#review(), REVIEW_MS);
  }

  /** @returns {Link} */
  #connect() {
    const link = new Link({
      hello: () => (this.#token ? { token: this.#token } : { name: "Big screen" }),
      hear: (message) => this.#hear(message),
      statusChanged: redraw,
      turnedAway: ({ code, message }) => {
        if (code === "bad_token") this.#token = null;
        if (code !== "bad_password") return true;
        this.#door = passwordPage(() => (this.#link = this.#connect()), message);
        return false;
      },
    });
    link.request({ type: "lobby" });
    return link;
  }

  /** @param {Wire.Message} message */
  #hear(message) {
    if (message.type === "welcome") {
      save("localStorage", TOKEN, (this.#token = message.token));
      [this.#invitation, this.#door] = [new Invitation("/"), null];
      reloadIfStale();
    }
    if (message.type === "announcement") showAnnouncement(message.text);
    if (message.type === "rooms" || message.type === "lobby") this.#rooms = message.rooms;
    this.#review();
  }

  /** Gives each tile that has had its time to the match that has waited longest. */
  #review() {
    const now = performance.now();
    /** @param {string} code */
    const restsUntil = (code) => this.#resting.get(code) ?? 0;
    const live = this.#rooms.filter(({ phase }) => phase === "playing").map(({ code }) => code);
    this.#resting = new Map(live.map((code) => [code, restsUntil(code)]));
    const queue = live
      .filter((code) => restsUntil(code) <= now && !this.#tiles.some((tile) => tile.code === code))
      .sort((a, b) => restsUntil(a) - restsUntil(b));
    /** @param {string[]} codes */
    const open = (codes) => codes.map((code) => new Tile(code, this.#token ?? ""));
    this.#tiles.push(...open(queue.splice(0, TILES - this.#tiles.length)));
    this.#tiles = this.#tiles.flatMap((tile) => {
      if (!tile.isSpent(queue.length > 0)) return [tile];
      this.#resting.set(tile.code, now + tile.close());
      return open(queue.splice(0, 1));
    });
    redraw();
  }

  view() {
    if (this.#door) return this.#door.view();
    const tiles = this.#tiles.filter((tile) => tile.isWorthShowing);
    const waiting = this.#rooms.filter(({ phase, free }) => phase === "waiting" && free > 0);
    /** @param {Wire.RoomListing} room */
    const row = ({ code, game, names, free }) =>
      h(
        "li",
        {},
        h("strong", {}, `${code} · ${gameNamed(game).title}`),
        h("span.name", {}, `${counted(free, "seat")} free · ${listed(names)}`),
      );
    return h(
      "main.screen",
      { class: `showing-${tiles.length}` },
      h(
        "section.door",
        {},
        h("h1", {}, brand()),
        this.#link.status === "online" && this.#invitation.qr(),
        h("p", {}, "Scan to play", h("strong", {}, this.#invitation.address)),
        h("ul", {}, waiting.slice(0, WAITING_SHOWN).map(row)),
        this.#link.status === "offline" && h("p.offline", {}, "Offline. Reconnecting…"),
      ),
      h(
        "div.tiles",
        {},
        tiles.map((tile) => tile.view()),
      ),
      announcement(),
    );
  }
}
