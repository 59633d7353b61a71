// This folder is the big screen, which runs with nobody at the keyboard. It shows all the listed
// rooms, one room or one tournament. This file keeps it connected.

import { passwordPage } from "../account/sign-in.js";
import { refreshGames } from "../games/games.js";
import { load, save } from "../storage.js";
import { announcement, offlineBanner, showAnnouncement } from "../ui/announcement.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/shell.js";
import { Client } from "../wire/client.js";
import { reloadIfStale } from "../wire/version.js";
import { AllRooms } from "./all-rooms.js";
import { OneRoom } from "./one-room.js";
import { OneTournament } from "./one-tournament.js";

const TOKEN = "turnhall.screen";
const TICK_MS = 2000;

export class Projector {
  #token = load("localStorage", TOKEN);
  /** @type {AllRooms | OneRoom | OneTournament} */
  #content;
  #code;
  #client;
  /** @type {import("../ui/shell.js").Page | null} */
  #passwordPage = null;

  /** @param {string} [code] */
  constructor(code) {
    document.title = "Big screen · Turnhall";
    this.#code = code;
    this.#content = code ? new OneRoom(code) : new AllRooms();
    this.#client = this.#connect();
    setInterval(() => this.#content.tick(), TICK_MS);
    redraw();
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
    if (this.#content instanceof AllRooms) this.#content.subscribe(client);
    // Rooms and tournaments share their codes, so the screen asks for both.
    else client.request({ type: "watch_tournament", tournament: this.#code ?? "" });
    return client;
  }

  /** @param {Wire.Message} message */
  #onMessage(message) {
    if (message.type === "welcome") {
      save("localStorage", TOKEN, (this.#token = message.token));
      this.#passwordPage = null;
      reloadIfStale();
      refreshGames();
    }
    if (message.type === "announcement") showAnnouncement(message.text);
    if (message.type === "tournament" && this.#content instanceof OneRoom) {
      this.#content.close();
      this.#content = new OneTournament(message, this.#token ?? "");
    }
    this.#content.onMessage(message, this.#client);
    redraw();
  }

  view() {
    if (this.#passwordPage) return this.#passwordPage.view();
    const client = this.#client;
    return h("main.projector", this.#content.view(client), offlineBanner(client), announcement());
  }
}
