// Who this tab is to the server: signing in, and changing to someone else.

import * as identity from "./identity.js";
import { notify, redraw } from "../ui/shell.js";
import { Link } from "../wire/client.js";
import { reloadIfStale } from "../wire/version.js";

/**
 * @typedef {object} Listener
 * @property {(wasSomeone: boolean) => void} changed The tab is another player now, or nobody.
 * @property {(retry: () => void, why: string) => void} locked The server wants its password.
 * @property {(message: Wire.Message, request?: Wire.Request) => void} hear
 */

export class Session {
  /** @type {Wire.WelcomeMessage | null} */
  me = null;
  /** @type {Link | null} */
  link = null;
  /** A link that has yet to be welcomed. @type {Link | null} */
  #candidate = null;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @type {Link["state"] | "signed out"} */
  get state() {
    return (this.link ?? this.#candidate)?.state ?? "signed out";
  }

  /**
   * Connects as a player. Whoever this tab was stays until the server has agreed.
   * @param {Partial<Wire.HelloRequest>} hello
   * @returns {Promise<boolean>} Whether it did.
   */
  become(hello) {
    this.#candidate?.close();
    return new Promise((settle) => {
      const link = new Link({
        hello: () => hello,
        hear: (message, request) => {
          if (message.type !== "welcome") return this.#listener.hear(message, request);
          identity.remember(message, Boolean(hello.code));
          hello = { token: message.token };
          settle(true);
          this.#welcome(link, message);
        },
        turnedAway: (refusal) => {
          const lost = refusal.code === "bad_token" && identity.forget(hello.token);
          if (lost) {
            notify("This server no longer knows you, so you are a new player.");
            hello = { name: lost.name };
            return true;
          }
          settle(false);
          this.#giveUp(link, refusal, () => this.become(hello));
          return false;
        },
      });
      this.#candidate = link;
    });
  }

  /** @type {(link: Link, welcome: Wire.WelcomeMessage) => void} */
  #welcome(link, welcome) {
    const [before, isNewLink] = [this.me, link !== this.link];
    if (isNewLink) {
      this.link?.close();
      this.#candidate = null;
    }
    [this.link, this.me] = [link, welcome];
    if (isNewLink || welcome.player !== before?.player) this.#listener.changed(before !== null);
    reloadIfStale();
  }

  /** @type {(link: Link, refusal: Wire.ErrorMessage, retry: () => void) => void} */
  #giveUp(link, { code, message }, retry) {
    if (link === this.link) [this.link, this.me] = [null, null];
    else this.#candidate = null;
    if (code === "bad_password") return this.#listener.locked(retry, message);
    notify(message);
    if (!this.me) this.#listener.changed(false);
  }

  /**
   * Makes a request, and shows why if it is refused.
   * @param {Wire.Request} request
   * @returns {Promise<Wire.Message | null>}
   */
  async ask(request) {
    const reply = await this.link?.request(request);
    if (reply?.type === "error") notify(reply.message);
    if (reply?.type === "welcome") identity.remember((this.me = reply), false);
    redraw();
    return reply && reply.type !== "error" ? reply : null;
  }
}
