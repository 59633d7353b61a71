// This folder is the page of a room, whatever its game: the status line, the seats, the chat and
// the menu around the board. This file puts them together and sends the moves.

import { stateOf } from "../games/games.js";
import { chime } from "../ui/chime.js";
import { button, closeChoices, topBar } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Invitation } from "../ui/invitation.js";
import { navigate } from "../ui/navigation.js";
import { narrate, notify, openDialog, redraw } from "../ui/shell.js";
import { joined } from "../ui/text.js";
import { backFrom, nextStep, openMenu, seatChoices } from "./actions.js";
import { Chat } from "./chat.js";
import { RoomControls, moderation } from "./moderation.js";
import { Playback } from "./playback.js";
import { seats } from "./seats.js";
import { seriesTable } from "./series.js";
import { clock, orderChanges, seatChanges, status, statusBar } from "./status.js";
/** @import { User } from "../account/user.js" */
/** @import { RoomState } from "../games/state.js" */
/** @import { BoardContext } from "../games/types.js" */
/** @import { Manage } from "./moderation.js" */

/** At most this many moves may be typed ahead of the server. */
const MAX_AHEAD = 16;

export class Room {
  #user;
  #playback;
  #chat;
  #controls;
  #invitation;
  #moves = Promise.resolve(true);
  #unanswered = 0;

  /**
   * @param {User} user
   * @param {Wire.RoomMessage} message
   * @param {string | null} player It is null for a spectator.
   */
  constructor(user, message, player) {
    this.#user = user;
    this.#chat = new Chat(user);
    this.#controls = new RoomControls(user);
    this.#invitation = new Invitation(`/r/${message.code}`);
    this.#playback = new Playback(stateOf(message, player), (before, state) =>
      this.#reportChanges(before, state),
    );
  }

  /** The state that is shown, which may be behind the newest while a move is animated. */
  get state() {
    return this.#playback.state;
  }

  /** @type {(code: string, isWatching: boolean) => boolean} */
  shows(code, isWatching) {
    const { room, player } = this.#playback.state;
    return room.code === code && isWatching === (player === null);
  }

  /** @param {Wire.Message} message */
  onMessage(message) {
    const { room, player } = this.#playback.state;
    if (message.type === "room" && message.code === room.code)
      this.#playback.push(stateOf(message, player));
    if (message.type === "entered") message.chat?.forEach((line) => this.#chat.add(line));
    if (message.type === "chat") this.#chat.onMessage(message);
    if (message.type === "people") this.#controls.people = message;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const context = this.#context();
    if (
      event.key === "Tab" ||
      event.key === "Shift" ||
      (event.repeat && !event.key.startsWith("Arrow"))
    )
      return;
    if (context.animation) context.skip();
    else if (!this.#playback.board.onKey?.(event.key, context)) return;
    event.preventDefault();
    redraw();
  }

  close() {
    this.#playback.close();
    this.#chat.close();
  }

  /** @type {(before: RoomState, state: RoomState) => void} */
  #reportChanges(before, state) {
    for (const { player, guest, name } of state.seats) {
      const old = before.seats.find((it) => it.player === player && !it.guest);
      if (player && !guest && old && old.name !== name) this.#chat.rename(player, old.name, name);
    }
    const changes = [
      ...seatChanges(before, state),
      ...orderChanges(before, state, this.#user.player ?? ""),
    ];
    changes.forEach((text) => this.#chat.add({ text }));
    const move =
      before.room.match &&
      before.room.match === state.room.match &&
      state.game.describeMove(before, state);
    const [headline, detail] = status(state);
    const isNew = move || status(before).join() !== [headline, detail].join();
    narrate(joined([...changes, move, isNew && `${headline}.`, isNew && detail], " "));
    if (state.room.match !== before.room.match) scrollTo(0, 0);
    // A question about the last sheet has been answered on another phone.
    if (state.keepsScore && before.room.match && state.room.match !== before.room.match)
      closeChoices();
    if (state.ownTurn && !before.ownTurn) chime();
  }

  /** @returns {BoardContext} */
  #context() {
    return {
      ...this.#playback.context,
      isBusy: this.#unanswered > 0,
      send: (build) => this.#send(build),
    };
  }

  /** @type {BoardContext["send"]} */
  async #send(build) {
    const isOnline = this.#user.status === "online";
    if (this.#unanswered >= (isOnline ? MAX_AHEAD : 1)) {
      notify("Not sent: your last move is still waiting for the server.");
      return false;
    }
    if (!isOnline) notify("That will be sent when the server is back.");
    // What was typed ahead of a refused move was meant for another position.
    const earlier = this.#unanswered++ ? this.#moves : Promise.resolve(true);
    this.#moves = earlier.then(async (wasAccepted) => {
      const request = wasAccepted && build(this.#playback.state);
      const isAccepted = Boolean(request && (await this.#user.ask(request)));
      this.#unanswered--;
      redraw();
      return isAccepted;
    });
    redraw();
    return this.#moves;
  }

  view() {
    const context = this.#context();
    const { state } = context;
    const { code, phase, match, tournament } = state.room;
    const role = !state.isSeated && (state.isOwner ? "Hosting" : "Watching");
    document.title = `${state.ownTurn ? "● Your turn · " : ""}${state.game.title} ${code} · Turnhall`;
    const step = nextStep(this.#user, context);
    /** @type {Manage} */
    const manage = (person) => moderation(this.#user, state, person);
    /** @type {import("../ui/controls.js").Choice} */
    const controls = state.isInCharge &&
      !state.room.quick && ["Room controls", () => this.#controls.open(() => this.#playback.state)];
    const share = () => openDialog("Invite someone", () => this.#share(code));
    return [
      topBar(
        button("‹", () => navigate(backFrom(state.room)), {
          class: "icon",
          "aria-label": tournament ? "Tournament" : "Lobby",
        }),
        state.game.title,
        !tournament &&
          button(h("span.ellipsis", state.room.private ? "Invite" : code), share, {
            class: "room-code",
            "aria-label": `Invite someone to room ${code}`,
          }),
        button("☰", () => openMenu(this.#user, context, controls), {
          class: "icon",
          "aria-label": "Menu",
        }),
      ),
      h(
        "main.page.room",
        statusBar(
          state,
          joined([role, status(state)[1]]),
          !context.animation && clock(state),
          step && button(step[0], step[1], { class: "primary" }),
        ),
        h(
          "div.board",
          { key: match ?? "", onmousedown: keepFocus },
          phase === "waiting"
            ? !tournament && this.#waiting(state)
            : this.#playback.board.view(context),
          state.room.series && seriesTable(state.room.series),
        ),
        h(
          "div.sidebar",
          seats(state, manage, controls && button(...controls)),
          !this.#user.welcome?.server.no_chat && this.#chat.view(state, manage),
        ),
      ),
    ];
  }

  /** @param {string} code */
  #share(code) {
    return [
      h("p.code", code.replace(/.{4}(?=.{2})/g, "$& ")),
      this.#invitation.qr(),
      this.#invitation.linkField(),
    ];
  }

  /** @param {RoomState} state */
  #waiting(state) {
    const choices = seatChoices(this.#user, state).map((choice) => choice && button(...choice));
    return h(
      "div.waiting.hero-card.stack",
      h(
        "p",
        state.room.locked ? "Locked: no newcomer can join" : "Scan to join, or enter the code",
      ),
      this.#share(state.room.code),
      h("div.buttons", choices),
    );
  }
}

/** A clicked button would take the focus, and with it the Enter that is meant for the game.
 * @param {MouseEvent} event */
function keepFocus(event) {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}
