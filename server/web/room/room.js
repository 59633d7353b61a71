// A room's page: where it stands, the board, the people and the chat.

import { stateOf } from "../games/games.js";
import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { navigate } from "../ui/navigation.js";
import { announce, notify, openDialog, redraw } from "../ui/shell.js";
import { nextStep, openMenu, seating } from "./actions.js";
import { Chat } from "./chat.js";
import { chime } from "../ui/chime.js";
import { moderation } from "./moderation.js";
import { Playback } from "./playback.js";
import { seats } from "./seats.js";
import { clock, comingsAndGoings, status } from "./status.js";
/** @import { User } from "../account/user.js" */
/** @import { Table } from "../games/state.js" */
/** @import { Manage } from "./moderation.js" */
/** @import { Stage } from "../games/types.js" */

/** The most moves that may be typed ahead of the server. */
const MAX_AHEAD = 16;

export class Room {
  #user;
  #playback;
  #chat;
  #invitation;
  #moves = Promise.resolve(true);
  #unanswered = 0;

  /**
   * @param {User} user
   * @param {Wire.RoomMessage} message
   * @param {string | null} player Null for a spectator.
   */
  constructor(user, message, player) {
    this.#user = user;
    this.#chat = new Chat(user);
    this.#invitation = new Invitation(`/r/${message.code}`);
    this.#playback = new Playback(stateOf(message, player), (before, table) =>
      this.#tell(before, table),
    );
  }

  /** @type {(code: string, isWatching: boolean) => boolean} */
  shows(code, isWatching) {
    const { room, player } = this.#playback.table;
    return room.code === code && isWatching === (player === null);
  }

  /** @param {Wire.Message} message */
  hear(message) {
    const { room, player } = this.#playback.table;
    if (message.type === "room" && message.code === room.code)
      this.#playback.push(stateOf(message, player));
    if (message.type === "entered") message.chat?.forEach((line) => this.#chat.add(line));
    if (message.type === "chat") this.#chat.hear(message);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const stage = this.#stage();
    if (
      event.key === "Tab" ||
      event.key === "Shift" ||
      (event.repeat && !event.key.startsWith("Arrow"))
    )
      return;
    if (stage.interlude) stage.skip();
    else if (!this.#playback.board.key?.(event.key, stage)) return;
    event.preventDefault();
    redraw();
  }

  close() {
    this.#playback.close();
    this.#chat.close();
  }

  /** @type {(before: Table, table: Table) => void} */
  #tell(before, table) {
    const changes = comingsAndGoings(before, table);
    changes.forEach((text) => this.#chat.add({ text }));
    const move =
      before.room.match && before.room.match === table.room.match && table.game.news(before, table);
    const [headline, detail] = status(table);
    const isNew = move || status(before).join() !== [headline, detail].join();
    announce(
      [...changes, move, isNew && `${headline}.`, isNew && detail].filter(Boolean).join(" "),
    );
    if (table.room.match !== before.room.match) scrollTo(0, 0);
    if (table.ownTurn && !before.ownTurn) chime();
  }

  /** @returns {Stage} */
  #stage() {
    return {
      ...this.#playback.stage,
      isBusy: this.#unanswered > 0,
      send: (make) => this.#send(make),
    };
  }

  /** @type {Stage["send"]} */
  async #send(make) {
    const isOnline = this.#user.status === "online";
    if (this.#unanswered >= (isOnline ? MAX_AHEAD : 1)) {
      notify("Not sent: your last move is still waiting for the server.");
      return false;
    }
    if (!isOnline) notify("That will be sent when the server is back.");
    // What was typed ahead of a refused move was meant for another position.
    const earlier = this.#unanswered++ ? this.#moves : Promise.resolve(true);
    this.#moves = earlier.then(async (wasAccepted) => {
      const request = wasAccepted && make(this.#playback.table);
      const isAccepted = Boolean(request && (await this.#user.ask(request)));
      this.#unanswered--;
      redraw();
      return isAccepted;
    });
    redraw();
    return this.#moves;
  }

  view() {
    const stage = this.#stage();
    const { table } = stage;
    const { code, phase, match } = table.room;
    const [headline, detail] = status(table);
    document.title = `${table.ownTurn ? "● Your turn · " : ""}${table.game.title} ${code} · Turnhall`;
    const step = nextStep(this.#user, table);
    /** @type {Manage} */
    const manage = (person) => moderation(this.#user, table, person);
    const share = () => openDialog("Invite someone", () => this.#share(code));
    return [
      h(
        "header.bar",
        {},
        button("‹", () => navigate("/"), { class: "icon", "aria-label": "Lobby" }),
        h("h1.name", { tabindex: -1, "data-start": "" }, table.game.title),
        button(h("span.name", {}, table.room.private ? "Invite" : code), share, {
          class: "room-code",
          "aria-label": `Invite someone to room ${code}`,
        }),
        button("☰", () => openMenu(this.#user, table), { class: "icon", "aria-label": "Menu" }),
      ),
      h(
        "main.room",
        {},
        h(
          "div.status",
          { class: classes({ own: table.ownTurn, over: phase === "finished" }) },
          h(
            "p",
            {},
            h("strong", {}, headline),
            h(
              "span",
              {},
              [!table.isSeated && (table.isOwner ? "Hosting" : "Watching"), detail]
                .filter(Boolean)
                .join(" · "),
            ),
          ),
          !stage.interlude && clock(table),
          step && button(step[0], step[1], { class: "primary" }),
        ),
        h(
          "div.stage",
          { key: match ?? "", onmousedown: keepFocus },
          phase === "waiting" ? this.#waiting(table) : this.#playback.board.view(stage),
        ),
        h(
          "div.side",
          {},
          seats(table, manage),
          !this.#user.welcome?.server.no_chat && this.#chat.view(manage),
        ),
      ),
    ];
  }

  /** @param {string} code */
  #share(code) {
    return [
      h("p.code", {}, code.replace(/.{4}(?=.{2})/g, "$& ")),
      this.#invitation.qr(),
      this.#invitation.linkField(),
    ];
  }

  /** @param {Table} table */
  #waiting(table) {
    const offers = seating(this.#user, table).map((offer) => offer && button(...offer));
    return h(
      "div.waiting.arch.stack",
      {},
      h("p", {}, "Scan to join, or enter the code"),
      this.#share(table.room.code),
      h("div.ways", {}, offers),
    );
  }
}

/** A clicked button would take the focus, and with it the Enter that is meant for the game.
 * @param {MouseEvent} event */
function keepFocus(event) {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}
