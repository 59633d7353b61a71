// Takes a player to each of their matches and back, so that they never have to find the way.

import { Room } from "../room/room.js";
import { load, save } from "../storage.js";
import { chime } from "../ui/chime.js";
import { currentPage, navigate } from "../ui/navigation.js";
import { TournamentState } from "./state.js";
/** @import { User } from "../account/user.js" */

/** A tab keeps the id of the tournament that it follows, and whether its player is still to be entered. */
const [FOLLOWED, WANTS_IN] = ["turnhall.tournament", "turnhall.entering"];
/** A pairing's last board is shown this long. At an alley, the last ball may need correcting. */
const [LINGER_MS, ALLEY_LINGER_MS] = [7000, 20_000];
const MAX_TRIES = 3;

export class Guide {
  /** @type {TournamentState | null} */
  state = null;
  #user;
  /** The last room that the player was taken to. If they leave it, they are not taken back. @type {string | null} */
  #takenTo = null;
  /** The room's page that is about to be left. @type {Room | null} */
  #lingering = null;

  /** @param {User} user */
  constructor(user) {
    this.#user = user;
  }

  /** The address of the tournament that this tab follows, if any. */
  get path() {
    return this.state && `/t/${this.state.wire.code}`;
  }

  /** Follows a tournament if none is followed: by default, the one from before the page was loaded.
   * @param {string | null} tournament */
  async resume(tournament = load("sessionStorage", FOLLOWED)) {
    if (tournament && !this.#user.client?.tournament)
      await this.#user.client?.request({ type: "watch_tournament", tournament });
  }

  /** Follows a link's tournament, and returns any refusal. Whoever comes to it for the first time enters
   * it, or else the next of its evening.
   * @type {(code: string, wantsIn: boolean) => Promise<string | undefined>} */
  async follow(code, wantsIn) {
    const [client, known] = [this.#user.client, load("sessionStorage", FOLLOWED)];
    if (client?.tournament?.code === code.toUpperCase()) return;
    const reply = await client?.request({ type: "watch_tournament", tournament: code });
    if (reply?.type !== "following") return reply?.type === "error" ? reply.message : undefined;
    if (reply.tournament_id !== known) save("sessionStorage", WANTS_IN, wantsIn ? "yes" : "");
    this.#enterIfWanted();
  }

  /** @param {Wire.Message} message */
  onMessage(message) {
    if (message.type === "entered") this.resume(this.#user.client?.room?.tournament ?? null);
    if (message.type !== "tournament") return;
    const before = this.state;
    this.state = new TournamentState(message, this.#user.player);
    save("sessionStorage", FOLLOWED, message.tournament_id);
    if (before?.wire.code === message.code || before?.wire.next === message.code)
      this.#enterIfWanted();
    const room = message.your_room;
    if (room && room !== this.#takenTo) this.goToMatch();
    else this.#leaveIfSettled(before, this.state);
    this.#takenTo = room;
  }

  /** Turning to another page while the request is on its way undoes it, so it is then made again. */
  async goToMatch() {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const room = this.state?.wire.your_room;
      if (!room || (currentPage instanceof Room && currentPage.shows(room, false))) return;
      if (!tries) chime();
      if (!(await this.#user.ask({ type: "join", room }))) return;
    }
  }

  #enterIfWanted() {
    const { state } = this;
    if (!state || !load("sessionStorage", WANTS_IN)) return;
    const isSettled = Boolean(state.own) || state.isOwner;
    if (isSettled || state.wire.open) save("sessionStorage", WANTS_IN, "");
    if (!isSettled && state.wire.open)
      this.#user.ask({ type: "join_tournament", tournament: state.wire.code });
  }

  /** Someone who opens a pairing that was settled already is left to look at it.
   * @type {(before: TournamentState | null, state: TournamentState) => void} */
  #leaveIfSettled(before, state) {
    const page = currentPage;
    if (!(page instanceof Room) || page === this.#lingering) return;
    const { room, isSeated, keepsScore } = page.state;
    const isOpenIn = (/** @type {TournamentState} */ { open }) =>
      open.some((it) => it.room === room.code);
    if (!room.tournament || isOpenIn(state) || !(before ? isOpenIn(before) : isSeated)) return;
    this.#lingering = page;
    const back = () => currentPage === page && navigate(this.path ?? "/", "replaceState");
    setTimeout(back, keepsScore ? ALLEY_LINGER_MS : LINGER_MS);
  }
}
