// The player whom this tab is signed in as, and the requests that it makes for them.

import { refreshGames, stateOf } from "../games/games.js";
import { showNews } from "../ui/announcement.js";
import { notify, redraw } from "../ui/shell.js";
import { Client } from "../wire/client.js";
import { reloadIfStale } from "../wire/version.js";
import * as identity from "./identity.js";

/**
 * @typedef {object} Listener
 * @property {(wasSignedIn: boolean) => void} changed The tab has signed in or out.
 * @property {(retry: () => void, why: string) => void} needsPassword
 * @property {(message: Wire.Message, request?: Wire.Request) => void} onMessage
 */

export class User {
  /** @type {Wire.WelcomeMessage | null} */
  welcome = null;
  /** @type {Client | null} */
  client = null;
  /** This client takes over once the server welcomes it. @type {Client | null} */
  #pending = null;
  #isEntering = false;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get player() {
    return this.welcome?.player;
  }

  /** The client whose state the page should show: one that is kept waiting, or else the player's. */
  get link() {
    return this.#pending?.problem ? this.#pending : (this.client ?? this.#pending);
  }

  /** @type {Client["status"] | "signed out"} */
  get status() {
    return (this.client ?? this.#pending)?.status ?? "signed out";
  }

  /**
   * Connects as a player. Any earlier player stays signed in until the server agrees.
   * @param {Partial<Wire.HelloRequest>} hello
   * @returns {Promise<boolean>} It is false if the server refused.
   */
  signIn(hello) {
    this.#pending?.close();
    return new Promise((resolve) => {
      const client = new Client({
        hello: () => hello,
        statusChanged: redraw,
        onMessage: (message, request) => {
          if (message.type === "renamed" && this.welcome)
            identity.remember((this.welcome = { ...this.welcome, name: message.name }), false);
          if (message.type !== "welcome") return this.#listener.onMessage(message, request);
          identity.remember(message, Boolean(hello.code));
          hello = { token: message.token };
          resolve(true);
          this.#onWelcome(client, message);
        },
        helloRefused: (refusal) => {
          const lost = refusal.code === "bad_token" && identity.forget(hello.token);
          if (lost) {
            showNews("This server no longer knows you, so you are a new player.");
            hello = { name: lost.name };
            return true;
          }
          resolve(false);
          this.#onRefusal(client, refusal, () => this.signIn(hello));
          return false;
        },
      });
      this.#pending = client;
    });
  }

  /** @type {(client: Client, welcome: Wire.WelcomeMessage) => void} */
  #onWelcome(client, welcome) {
    const [before, isNewClient] = [this.welcome, client !== this.client];
    if (isNewClient) {
      this.client?.close();
      this.#pending = null;
    }
    [this.client, this.welcome] = [client, welcome];
    if (isNewClient || welcome.player !== before?.player) this.#listener.changed(before !== null);
    reloadIfStale();
    refreshGames();
  }

  /** @type {(client: Client, refusal: Wire.ErrorMessage, retry: () => void) => void} */
  #onRefusal(client, { code, message }, retry) {
    if (client === this.client) [this.client, this.welcome] = [null, null];
    else this.#pending = null;
    if (code === "bad_password") return this.#listener.needsPassword(retry, message);
    if (!this.welcome) this.#listener.changed(false);
    (code === "not_allowed" ? showNews : notify)(message);
  }

  /**
   * Makes a request, and shows why if it is refused.
   * @param {Wire.Request} request
   * @returns {Promise<Wire.Message | null>}
   */
  async ask(request) {
    const reply = await this.client?.request(request);
    if (reply?.type === "error") notify(reply.message);
    if (reply?.type === "welcome") identity.remember((this.welcome = reply), false);
    redraw();
    return reply && reply.type !== "error" ? reply : null;
  }

  /** Enters a room, unless an earlier tap is still doing so. @param {Wire.Request} request */
  async enter(request) {
    if (this.#isEntering) return false;
    this.#isEntering = true;
    const refusal = await this.enterOrWatch(request);
    this.#isEntering = false;
    if (refusal) notify(refusal.message);
    return !refusal;
  }

  /** Enters a room, as a spectator if it is full, and returns any other refusal.
   * @type {(request: Wire.Request) => Promise<Wire.ErrorMessage | null>} */
  async enterOrWatch(request) {
    const reply = await this.client?.request(request);
    if (reply?.type !== "error") return null;
    if (reply.code !== "room_full" || request.type !== "join") return reply;
    const refusal = await this.enterOrWatch({ ...request, type: "watch" });
    const room = this.client?.room;
    if (refusal || !room) return refusal;
    // Whoever was waiting there has gone, so this player waits in their place.
    if (room.quick && room.phase === "waiting")
      return this.enterOrWatch({ type: "quick", game: room.game });
    if (room.tournament) return null;
    const isFull = room.seats.filter(({ left }) => !left).length >= room.capacity;
    notify(
      stateOf(room).keepsScore && !room.locked
        ? "You are watching. To bowl, tap Take a seat."
        : `${isFull ? "Every seat is taken" : "The match has begun"}, so you are watching. If a seat is yours on another device, move your identity here from the menu.`,
    );
    return null;
  }
}
