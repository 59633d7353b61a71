// A player's page: keeping the address bar, the page that is shown and the room in step.

import * as identity from "./account/identity.js";
import { Lobby } from "./lobby/lobby.js";
import { WAITING, askPassword, missing, signIn } from "./account/sign-in.js";
import { recordsAt } from "./records/records.js";
import { Room } from "./room/room.js";
import { Session } from "./account/user.js";
import { announcement, showAnnouncement } from "./ui/announcement.js";
import { h } from "./ui/dom.js";
import { closeDialog, focusStart, forgetAnnounced, isFreeKey, notify, redraw } from "./ui/shell.js";
/** @import { Child } from "./ui/dom.js" */

/**
 * @typedef {object} Page
 * @property {() => Child} view
 * @property {(message: Wire.Message) => void} [hear]
 * @property {(event: KeyboardEvent) => void} [key]
 * @property {() => void} [close]
 */

export class App {
  session = new Session({
    changed: (wasSomeone) => {
      // Another player has no seat to go back to, and may take one.
      if (wasSomeone) history.replaceState(null, "");
      if (this.me || !this.#isAtDoor) this.#route();
    },
    locked: (retry, why) => this.open(askPassword(retry, why)),
    hear: (message, request) => this.#hear(message, request),
  });
  /** @type {Page} */
  #page = WAITING;
  #isAtDoor = false;
  #isEntering = false;

  /** @param {string | null} code One for moving an identity here, if the link held it. */
  constructor(code) {
    addEventListener("popstate", () => this.#route());
    addEventListener("keydown", (event) => isFreeKey(event) && this.#page.key?.(event));
    addEventListener("click", (event) => this.#follow(event));
    const saved = identity.current();
    if (code) this.#openDoor(code);
    else if (saved) this.session.become({ token: saved.token });
    else this.#route();
  }

  get me() {
    return this.session.me;
  }

  /** @param {Wire.Request} request */
  ask(request) {
    return this.session.ask(request);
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
    const reply = await this.session.link?.request(request);
    if (reply?.type !== "error") return null;
    if (reply.code !== "room_full" || request.type !== "join") return reply;
    notify(
      "Every seat is taken, so you are watching. If one is yours on another device, move your identity here from the menu.",
    );
    return this.#enter({ ...request, type: "watch" });
  }

  /** @type {(path: string, how?: "pushState" | "replaceState") => void} */
  go(path, how = "pushState") {
    history[how](null, "", path);
    this.#route();
  }

  /** Follows a plain click on one of the page's own links without loading it all again.
   * @param {MouseEvent} event */
  #follow(event) {
    const link = event.target instanceof Element && event.target.closest("a:not([target])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(link.getAttribute("href") ?? "/");
  }

  async #route() {
    const room = location.pathname.match(/^\/r\/([^/]+)/)?.[1];
    const records = recordsAt(this, location);
    if (!this.me && !records) {
      return this.session.state === "signed out" ? this.#openDoor(null) : this.open(WAITING);
    }
    this.open(records ?? (room ? WAITING : new Lobby(this)));
    if (!room) return void this.ask({ type: "lobby" });
    const type = location.search === "?watch" ? "watch" : "join";
    // With the room's id, a reload or the back button never takes a new seat.
    const refusal = await this.#enter({ type, room, room_id: history.state?.room_id });
    if (refusal && this.#page === WAITING) this.open(missing(refusal.message));
  }

  /** @param {string | null} code */
  #openDoor(code) {
    this.open(signIn(this.session, code));
    this.#isAtDoor = true;
  }

  /** @type {(message: Wire.Message, request?: Wire.Request) => void} */
  #hear(message, request) {
    if (message.type === "entered") this.#arrive(message, request?.type === "watch");
    if (message.type === "announcement") showAnnouncement(message.text);
    if (message.type === "left") {
      this.go("/", "replaceState");
      notify(`You are no longer in room ${message.room}. ${message.reason}`);
    }
    this.#page.hear?.(message);
    redraw();
  }

  /** @type {(entered: Wire.EnteredMessage, isWatching: boolean) => void} */
  #arrive({ room, room_id }, isWatching) {
    const [page, state] = [this.#page, this.session.link?.room];
    if (!state || (page instanceof Room && page.shows(room, isWatching))) return;
    const how = page instanceof Lobby ? "pushState" : "replaceState";
    history[how]({ room_id }, "", `/r/${room}${isWatching ? "?watch" : ""}`);
    this.open(new Room(this, state, isWatching ? null : (this.me?.player ?? null)));
  }

  /** @param {Page} page */
  open(page) {
    this.#page.close?.();
    [this.#page, this.#isAtDoor] = [page, false];
    document.title = "Turnhall";
    closeDialog();
    forgetAnnounced();
    scrollTo(0, 0);
    // After the drawing, so that a screen reader starts at the new page's heading.
    queueMicrotask(focusStart);
  }

  view() {
    const offline =
      this.session.state === "offline" && h("p.offline", {}, "Offline. Reconnecting…");
    return [h("div", { role: "alert" }, offline, announcement()), this.#page.view()].flat();
  }
}
