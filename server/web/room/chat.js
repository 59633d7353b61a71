// A room's chat, which also notes who comes and goes.

import { button, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { narrate, notifyOfChat } from "../ui/shell.js";
import { shortName, withTag } from "../ui/text.js";
/** @import { User } from "../account/user.js" */
/** @import { RoomState } from "../games/state.js" */

const KEPT = 200;

export class Chat {
  /** @type {Partial<Wire.ChatLine>[]} */
  #lines = [];
  #hasNew = false;
  #isVisible = true;
  #observer = new IntersectionObserver(([log]) => (this.#isVisible = log.isIntersecting));
  /** Whose lines stand out, in a room for more than two. @type {string | false | null | undefined} */
  #owner = false;
  #user;

  /** @param {User} user */
  constructor(user) {
    this.#user = user;
  }

  /** Adds a line, unless a reconnection has only repeated it. @param {Partial<Wire.ChatLine>} line */
  add(line) {
    if (line.at && this.#lines.some(({ at }) => at === line.at)) return;
    // A phone that keeps falling asleep would otherwise push the chat out of sight.
    const others = this.#lines.filter(({ name, text }) => name || line.name || text !== line.text);
    [this.#lines, this.#hasNew] = [[...others.slice(1 - KEPT), line], true];
  }

  /** A name that has been changed may have been rude, so no line keeps it.
   * @type {(player: string, old: string, name: string) => void} */
  rename(player, old, name) {
    this.#lines = this.#lines
      .filter((line) => line.name || !line.text?.includes(old))
      .map((line) => (line.player === player ? { ...line, name } : line));
  }

  /** @param {Wire.ChatLine} line */
  onMessage(line) {
    this.add(line);
    if (line.player === this.#user.player) return;
    const text = `${shortName(line.name)}: ${line.text}`;
    // On a phone the chat is below the game.
    if (this.#isVisible) narrate(text);
    else notifyOfChat(text, line.player === this.#owner);
  }

  close() {
    this.#observer.disconnect();
  }

  /** A refused line is put back in the input. @type {(fields: Record<string, string>, form: HTMLFormElement) => Promise<void>} */
  #send = async ({ text }, element) => {
    element.reset();
    const isSent = !text || (await this.#user.ask({ type: "chat", text }));
    const input = element.querySelector("input");
    if (!isSent && input) input.value ||= text;
  };

  /** Gives the names that more than one person here has had. @param {RoomState} state */
  #sharedNames({ seats }) {
    const people = [...seats, ...this.#lines].map(({ name = "", player }) => ({
      name: name.toLowerCase(),
      player,
    }));
    const first = new Map(people.map(({ name, player }) => [name, player]));
    return new Set(
      people.filter(({ name, player }) => first.get(name) !== player).map(({ name }) => name),
    );
  }

  /**
   * @param {RoomState} state
   * @param {import("./moderation.js").Manage} manage
   */
  view(state, manage) {
    const shared = this.#sharedNames(state);
    this.#owner = state.room.capacity > 2 && (state.room.opener ?? state.room.owner);
    /** @param {Element} log */
    const ref = (log) => {
      this.#observer.observe(log);
      if (this.#hasNew) log.scrollTop = log.scrollHeight;
      this.#hasNew = false;
    };
    const lines = this.#lines.map(({ name, player = null, text }) => {
      if (!name) return h("li.secondary", text);
      const tag = shared.has(name.toLowerCase()) ? player?.slice(-4) : undefined;
      const speaker = h("strong", h("bdi", shortName(withTag(name, tag))));
      const open = manage({ name, tag, player });
      return h(
        "li",
        { class: player === this.#owner && "from-owner" },
        open ? button(speaker, open, { class: "text-button" }) : speaker,
        " ",
        h("bdi", text),
      );
    });
    const input = h("input", {
      name: "text",
      "aria-label": "Message",
      placeholder: "Say something",
      maxlength: 500,
      enterkeyhint: "send",
    });
    return h(
      "section.chat.card",
      h("h2", "Chat"),
      h("ul", { ref, tabindex: 0, "aria-label": "What was said" }, lines),
      state.room.no_chat && !state.isInCharge
        ? h("p.secondary", "The room’s owner has turned the chat off.")
        : form(
            (...sent) => void this.#send(...sent),
            { class: "inline" },
            input,
            h("button", "Send"),
          ),
    );
  }
}
