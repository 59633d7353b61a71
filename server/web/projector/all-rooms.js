// The big screen at /screen: how to join, the rooms that wait, and the listed matches in turn.

import { gameNamed } from "../games/games.js";
import { brand } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { plural } from "../ui/text.js";
import { Rotation } from "./rotation.js";
/** @import { Client } from "../wire/client.js" */

const WAITING_SHOWN = 4;
/** The screen knows of this many pages of matches, the newest first. */
const MOST_PAGES = 4;

export class AllRooms {
  /** @type {Wire.RoomListing[]} */
  #rooms = [];
  /** @type {Wire.TournamentListing[]} */
  #tournaments = [];
  #isListing = false;
  /** Whether the lobby has changed, and its first page may not have all of its live rooms. */
  #isStale = false;
  #rotation = new Rotation();
  #invitation = new Invitation("/");
  #token = "";

  /** @param {Client} client */
  subscribe(client) {
    client.request({ type: "lobby" });
  }

  /** @type {(message: Wire.Message, client: Client) => void} */
  onMessage(message, client) {
    if (message.type === "welcome")
      [this.#token, this.#invitation] = [message.token, new Invitation("/")];
    if (message.type !== "rooms" && message.type !== "lobby") return;
    this.#tournaments = message.tournaments ?? [];
    if (message.next) this.#list(client);
    else this.#rooms = message.rooms;
    this.tick();
  }

  /** @param {Client} client */
  async #list(client) {
    this.#isStale = true;
    if (this.#isListing) return;
    this.#isListing = true;
    while (this.#isStale) {
      this.#isStale = false;
      const playing = await roomsIn("playing", MOST_PAGES, client);
      this.#rooms = [...playing, ...(await roomsIn("waiting", 1, client))];
      this.tick();
    }
    this.#isListing = false;
  }

  tick() {
    const playing = this.#rooms.filter(({ phase }) => phase === "playing");
    this.#rotation.update(
      playing.map(({ code }) => code),
      this.#token,
    );
  }

  /** @param {Client} client */
  view(client) {
    const { shown } = this.#rotation;
    const waiting = this.#rooms.filter(({ phase, free }) => phase === "waiting" && free > 0);
    /** @param {Wire.RoomListing} room */
    const row = ({ code, game, free }) =>
      h("li", h("strong", `${code} · ${gameNamed(game).title}`), `${plural(free, "seat")} free`);
    const tournaments = this.#tournaments
      .filter(({ open }) => open)
      .map(({ code, game }) =>
        h("li", h("strong", `${code} · ${gameNamed(game).title}`), "A tournament"),
      );
    return h(
      "div.hall",
      { class: `showing-${shown.length}` },
      h(
        "section.join-info",
        h("h1", brand()),
        client.status === "online" && this.#invitation.qr(),
        h("p", "Scan to play", h("strong", this.#invitation.address)),
        h("ul", [...tournaments, ...waiting.map(row)].slice(0, WAITING_SHOWN)),
      ),
      h(
        "div.panels",
        shown.map((panel) => panel.view()),
      ),
    );
  }
}

/** @type {(phase: Wire.Phase, pages: number, client: Client, after?: string) => Promise<Wire.RoomListing[]>} */
async function roomsIn(phase, pages, client, after) {
  const page = await client.request({ type: "list", phase, after });
  if (page.type !== "rooms") return [];
  const rest = page.next && pages > 1 ? await roomsIn(phase, pages - 1, client, page.next) : [];
  return [...page.rooms, ...rest];
}
