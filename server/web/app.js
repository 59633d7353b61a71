// A player's page: signing in, and keeping the address bar and the room in step.

import * as identity from "./identity.js";
import { Lobby } from "./lobby/lobby.js";
import { missingRoom, signIn } from "./lobby/welcome.js";
import { Room } from "./room/room.js";
import { h } from "./ui/dom.js";
import { closeDialog, isFreeKey, notify, redraw } from "./ui/shell.js";
import { Link } from "./wire/link.js";
import { reloadIfStale } from "./wire/version.js";
/** @import { Child } from "./ui/dom.js" */

/**
 * @typedef {object} Page
 * @property {() => Child} view
 * @property {(message: Wire.Message) => void} [hear]
 * @property {(event: KeyboardEvent) => void} [key]
 * @property {() => void} [close]
 */

/** @type {Page} */
const BLANK = { view: () => null };

export class App {
  /** @type {Wire.WelcomeMessage | null} */
  me = null;
  /** @type {Link | null} */
  #link = null;
  /** @type {Page} */
  #page = BLANK;
  #isEntering = false;

  constructor() {
    addEventListener("popstate", () => this.#route());
    addEventListener("keydown", (event) => isFreeKey(event) && this.#page.key?.(event));
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    if (code) history.replaceState(null, "", location.pathname);
    const saved = identity.current();
    if (saved && !code) this.become({ token: saved.token });
    else this.#open(signIn(this, code));
  }

  /**
   * Connects as a player. Whoever this tab was stays until the server has agreed.
   * @param {Partial<Wire.HelloRequest>} hello
   */
  become(hello) {
    if (!this.me) this.#link?.close();
    const link = new Link({
      hello: () => hello,
      hear: (message, request) => {
        if (message.type !== "welcome") return this.#hear(message, request);
        identity.remember(message, Boolean(hello.code));
        hello = { token: message.token };
        this.#welcome(link, message);
      },
      turnedAway: ({ code, message }) => {
        const lost = identity
          .known()
          .find(({ token }) => code === "bad_token" && token === hello.token);
        notify(lost ? "This server no longer knows you, so you are a new player." : message);
        if (lost) identity.forget(lost.token);
        else if (this.#link === link) [this.#link, this.me] = [null, null];
        if (!this.#link && this.#page === BLANK) this.#open(signIn(this, null));
        hello = { name: lost?.name };
        return Boolean(lost);
      },
    });
    if (!this.me) this.#link = link;
  }

  /** @type {(link: Link, welcome: Wire.WelcomeMessage) => void} */
  #welcome(link, welcome) {
    const isNew = link !== this.#link || welcome.player !== this.me?.player;
    if (link !== this.#link) this.#link?.close();
    // Another player has no seat to go back to, and may take one.
    if (isNew && this.me) history.replaceState(null, "", location.pathname);
    [this.#link, this.me] = [link, welcome];
    if (isNew) this.#route();
    reloadIfStale();
  }

  get isOnline() {
    return this.#link?.state === "online";
  }

  /**
   * Makes a request, and shows why if it is refused.
   * @param {Wire.Request} request
   * @returns {Promise<Wire.Message | null>}
   */
  async ask(request) {
    const reply = await this.#link?.request(request);
    if (reply?.type === "error") notify(reply.message);
    if (reply?.type === "welcome") identity.remember((this.me = reply), false);
    redraw();
    return reply && reply.type !== "error" ? reply : null;
  }

  /** Enters a room, unless a tap before this one is doing so. @param {Wire.Request} request */
  async enter(request) {
    if (this.#isEntering) return false;
    this.#isEntering = true;
    const refusal = await this.#enter(request);
    this.#isEntering = false;
    if (refusal) notify(refusal.message);
    return !refusal;
  }

  /** @type {(request: Wire.Request) => Promise<Wire.ErrorMessage | null>} */
  async #enter(request) {
    const reply = await this.#link?.request(request);
    if (reply?.type !== "error") return null;
    if (reply.code !== "room_full" || request.type !== "join") return reply;
    notify(
      "Every seat is taken, so you are watching. If one is yours on another device, move your identity here from the menu.",
    );
    return this.#enter({ ...request, type: "watch" });
  }

  /** @param {"pushState" | "replaceState"} how */
  toLobby(how = "pushState") {
    history[how](null, "", "/");
    this.#route();
  }

  async #route() {
    if (!this.me) return;
    const room = location.pathname.match(/^\/r\/([^/]+)/)?.[1];
    this.#open(room ? BLANK : new Lobby(this));
    if (!room) return void this.ask({ type: "lobby" });
    const type = location.search === "?watch" ? "watch" : "join";
    // With the room's id, a reload or the back button never takes a new seat.
    const refusal = await this.#enter({ type, room, room_id: history.state?.room_id });
    if (refusal && this.#page === BLANK) this.#open(missingRoom(this, refusal.message));
  }

  /** @type {(message: Wire.Message, request?: Wire.Request) => void} */
  #hear(message, request) {
    if (message.type === "entered") this.#arrive(message, request?.type === "watch");
    if (message.type === "left") {
      this.toLobby("replaceState");
      notify(`You are no longer in room ${message.room}. ${message.reason}`);
    }
    this.#page.hear?.(message);
    redraw();
  }

  /** @type {(entered: Wire.EnteredMessage, isWatching: boolean) => void} */
  #arrive({ room, room_id }, isWatching) {
    const [page, state] = [this.#page, this.#link?.room];
    if (!state || (page instanceof Room && page.shows(room, isWatching))) return;
    const how = page instanceof Lobby ? "pushState" : "replaceState";
    history[how]({ room_id }, "", `/r/${room}${isWatching ? "?watch" : ""}`);
    this.#open(new Room(this, state, isWatching ? null : (this.me?.player ?? null)));
  }

  /** @param {Page} page */
  #open(page) {
    this.#page.close?.();
    this.#page = page;
    document.title = "Turnhall";
    closeDialog();
    scrollTo(0, 0);
    // After the drawing, so that a screen reader starts at the new page's heading.
    queueMicrotask(() => {
      const start = document.querySelector("[data-start]");
      if (start instanceof HTMLElement) start.focus({ preventScroll: true });
    });
  }

  view() {
    const isOffline = this.#link?.state === "offline";
    return [
      h("div", { role: "alert" }, isOffline && h("p.offline", {}, "Offline. Reconnecting…")),
      this.#page.view(),
    ].flat();
  }
}
