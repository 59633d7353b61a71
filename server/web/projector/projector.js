// This folder is the big screen at /screen, which runs with nobody at the keyboard. It shows how to
// join, and several live matches.

import { passwordPage } from "../account/sign-in.js";
import { gameNamed } from "../games/games.js";
import { load, save } from "../storage.js";
import { announcement, offlineBanner, showAnnouncement } from "../ui/announcement.js";
import { brand } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { redraw } from "../ui/shell.js";
import { nameList, plural } from "../ui/text.js";
import { Client } from "../wire/client.js";
import { reloadIfStale } from "../wire/version.js";
import { Panel } from "./panel.js";

const TOKEN = "turnhall.screen";
const MAX_PANELS = 4;
const WAITING_SHOWN = 4;
const ROTATE_MS = 2000;

export class Projector {
  /** @type {Wire.RoomListing[]} */
  #rooms = [];
  /** @type {Panel[]} */
  #panels = [];
  /** A room is not shown again before its time here, so that others get a turn. @type {Map<string, number>} */
  #notBefore = new Map();
  #invitation = new Invitation("/");
  #token = load("localStorage", TOKEN);
  #client = this.#connect();
  /** @type {import("../ui/shell.js").Page | null} */
  #passwordPage = null;

  constructor() {
    document.title = "Big screen · Turnhall";
    setInterval(() => this.#rotate(), ROTATE_MS);
  }

  /** @returns {Client} */
  #connect() {
    const client = new Client({
      hello: () => (this.#token ? { token: this.#token } : { name: "Big screen" }),
      onMessage: (message) => this.#onMessage(message),
      statusChanged: redraw,
      helloRefused: ({ code, message }) => {
        if (code === "bad_token") this.#token = null;
        if (code !== "bad_password") return true;
        this.#passwordPage = passwordPage(() => (this.#client = this.#connect()), message);
        return false;
      },
    });
    client.request({ type: "lobby" });
    return client;
  }

  /** @param {Wire.Message} message */
  #onMessage(message) {
    if (message.type === "welcome") {
      save("localStorage", TOKEN, (this.#token = message.token));
      [this.#invitation, this.#passwordPage] = [new Invitation("/"), null];
      reloadIfStale();
    }
    if (message.type === "announcement") showAnnouncement(message.text);
    if (message.type === "rooms" || message.type === "lobby") this.#rooms = message.rooms;
    this.#rotate();
  }

  /** Gives each expired panel to the match that has waited longest. */
  #rotate() {
    const now = performance.now();
    /** @param {string} code */
    const notBefore = (code) => this.#notBefore.get(code) ?? 0;
    const live = this.#rooms.filter(({ phase }) => phase === "playing").map(({ code }) => code);
    this.#notBefore = new Map(live.map((code) => [code, notBefore(code)]));
    const queue = live
      .filter(
        (code) => notBefore(code) <= now && !this.#panels.some((panel) => panel.code === code),
      )
      .sort((a, b) => notBefore(a) - notBefore(b));
    /** @param {string[]} codes */
    const open = (codes) => codes.map((code) => new Panel(code, this.#token ?? ""));
    this.#panels.push(...open(queue.splice(0, MAX_PANELS - this.#panels.length)));
    this.#panels = this.#panels.flatMap((panel) => {
      if (!panel.isExpired(queue.length > 0)) return [panel];
      this.#notBefore.set(panel.code, now + panel.close());
      return open(queue.splice(0, 1));
    });
    redraw();
  }

  view() {
    if (this.#passwordPage) return this.#passwordPage.view();
    const panels = this.#panels.filter((panel) => panel.isVisible);
    const waiting = this.#rooms.filter(({ phase, free }) => phase === "waiting" && free > 0);
    /** @param {Wire.RoomListing} room */
    const row = ({ code, game, names, free }) =>
      h(
        "li",
        h("strong", `${code} · ${gameNamed(game).title}`),
        h("span.ellipsis", `${plural(free, "seat")} free · ${nameList(names)}`),
      );
    return h(
      "main.projector",
      { class: `showing-${panels.length}` },
      h(
        "section.join-info",
        h("h1", brand()),
        this.#client.status === "online" && this.#invitation.qr(),
        h("p", "Scan to play", h("strong", this.#invitation.address)),
        h("ul", waiting.slice(0, WAITING_SHOWN).map(row)),
        offlineBanner(this.#client),
      ),
      h(
        "div.panels",
        panels.map((panel) => panel.view()),
      ),
      announcement(),
    );
  }
}
