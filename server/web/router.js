// Keeps the address bar, the page that is shown and the player's room in step.

import * as identity from "./account/identity.js";
import { passwordPage, signInPage } from "./account/sign-in.js";
import { User } from "./account/user.js";
import { Lobby } from "./lobby/lobby.js";
import { recordsAt } from "./records/records.js";
import { backFrom } from "./room/actions.js";
import { Room } from "./room/room.js";
import { Guide } from "./tournament/guide.js";
import { tournamentsPage } from "./tournament/list.js";
import { TournamentPage } from "./tournament/page.js";
import {
  announcement,
  newsBanner,
  offlineBanner,
  showAnnouncement,
  showNews,
} from "./ui/announcement.js";
import { h } from "./ui/dom.js";
import { currentPage, followLink, navigate, openPage } from "./ui/navigation.js";
import { isGameKey, redraw } from "./ui/shell.js";
import { errorPage, loadingPage } from "./ui/splash.js";
/** @import { Page } from "./ui/shell.js" */

/** A tournament's id has this many characters, which is more than any code. */
const ID_LENGTH = 26;

export class Router {
  #user = new User({
    changed: (wasSignedIn) => {
      // Another player has no seat to go back to, and may take one.
      if (wasSignedIn) history.replaceState(null, "");
      this.#guide = new Guide(this.#user);
      if (!location.pathname.startsWith("/t/")) this.#guide.resume();
      if (this.#user.player || currentPage !== this.#signInPage) this.#route();
    },
    needsPassword: (retry, why) => openPage(passwordPage(retry, why)),
    onMessage: (message, request) => this.#onMessage(message, request),
  });
  #guide = new Guide(this.#user);
  /** @type {Page | null} */
  #signInPage = null;

  /** @param {string | null} transferCode */
  constructor(transferCode) {
    // An address with a fragment is about to be loaded afresh.
    addEventListener("popstate", () => location.hash || this.#route());
    addEventListener("keydown", (event) => isGameKey(event) && currentPage.onKey?.(event));
    addEventListener("click", followLink);
    if (transferCode) this.#openSignIn(transferCode);
    else this.#resume();
  }

  async #resume() {
    const saved = identity.current() ?? (await identity.recall());
    if (saved) this.#user.signIn({ token: saved.token });
    else this.#route();
  }

  async #route() {
    const user = this.#user;
    const room = location.pathname.match(/^\/r\/([^/]+)/)?.[1];
    const tournament = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
    const records =
      location.pathname === "/tournaments"
        ? tournamentsPage()
        : tournament?.length === ID_LENGTH
          ? new TournamentPage(user, tournament)
          : recordsAt(user, location);
    if (!user.player && !records)
      return user.status === "signed out" ? this.#openSignIn(null) : openPage(loadingPage);
    // This goes first, or it would undo the way into a match that following a tournament leads to.
    if (!room) user.ask({ type: "lobby" });
    if (records || room) openPage(records ?? loadingPage);
    else
      openPage(
        tournament
          ? new TournamentPage(user, tournament, this.#guide)
          : new Lobby(user, this.#guide),
      );
    if (!room) return;
    const type = location.search === "?watch" ? "watch" : "join";
    // With the room's id, a reload or the back button never takes a new seat.
    const refusal = await user.enterOrWatch({
      type,
      room,
      room_id: history.state?.room_id,
      resume: true,
    });
    if (!refusal || currentPage !== loadingPage) return;
    // The code may be a tournament's, or that of a pairing's room which has closed since.
    const isFollowed =
      refusal.code === "no_such_room" &&
      (history.state?.room_id
        ? this.#guide.path
        : !(await this.#guide.follow(room, type === "join")));
    if (currentPage !== loadingPage) return;
    if (isFollowed) navigate(this.#guide.path ?? "/", "replaceState");
    else openPage(errorPage(refusal.message));
  }

  /** @param {string | null} transferCode */
  #openSignIn(transferCode) {
    this.#signInPage = signInPage(this.#user, transferCode);
    openPage(this.#signInPage);
  }

  /** @type {(message: Wire.Message, request?: Wire.Request) => void} */
  #onMessage(message, request) {
    if (message.type === "entered") this.#openRoom(message, request?.type === "watch");
    if (message.type === "announcement") showAnnouncement(message.text);
    if (message.type === "left" && currentPage instanceof Room && currentPage.state.room.tournament)
      navigate(backFrom(currentPage.state.room), "replaceState");
    else if (message.type === "left") {
      navigate("/", "replaceState");
      showNews(`You are no longer in room ${message.room}. ${message.reason}`);
    }
    this.#guide.onMessage(message);
    currentPage.onMessage?.(message);
    redraw();
  }

  /** @type {(entered: Wire.EnteredMessage, isWatching: boolean) => void} */
  #openRoom({ room, room_id }, isWatching) {
    const message = this.#user.client?.room;
    if (!message || (currentPage instanceof Room && currentPage.shows(room, isWatching))) return;
    if (currentPage instanceof Lobby) showNews("");
    const isFromList = currentPage instanceof Lobby || currentPage instanceof TournamentPage;
    const how = isFromList ? "pushState" : "replaceState";
    history[how]({ room_id }, "", `/r/${room}${isWatching ? "?watch" : ""}`);
    openPage(new Room(this.#user, message, isWatching ? null : (this.#user.player ?? null)));
  }

  view() {
    const banners = [offlineBanner(this.#user.link), announcement(), newsBanner()].flat();
    return [h("div.banners", { role: "alert" }, banners), currentPage.view()].flat();
  }
}
