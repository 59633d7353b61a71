// This folder talks to the server, and draws nothing. This file is the client that reconnects: it
// says hello, returns to its room and its tournament, and repeats any unanswered request, so a
// caller sees only a delay.

import { hasOtherPassword, password } from "./api.js";
import { Socket, SocketClosed, isServerUp } from "./socket.js";

const MAX_TRIES = 8;
const MAX_QUEUED = 32;
const MAX_BACKOFF_MS = 3000;
/** After a sleep the socket is probably dead, and someone is looking at the page. */
const WAKE_TIMEOUT_MS = 2500;
const TRANSIENT = ["rate_limited", "unavailable"];
const CHANGES_ROOM = ["create", "join", "watch", "quick", "lobby"];
const KEYED = ["create", "add_seat", "free_seat", "amend", "create_tournament", "direct"];

/**
 * @typedef {object} Listener
 * @property {() => Partial<Wire.HelloRequest>} hello It is called for each connection.
 * @property {() => void} statusChanged
 * @property {(message: Wire.Message, request?: Wire.Request) => void} onMessage
 *   It gets pushed messages, and the replies to signing in and to changing room.
 * @property {(refusal: Wire.ErrorMessage) => boolean} [helloRefused] Returns true to try again.
 */

export class Client {
  /** @type {"connecting" | "online" | "offline"} */
  status = "connecting";
  /** Why a server that answers is keeping the client waiting, as for a rate limit. */
  problem = "";
  /** This is the newest state of the client's room. @type {Wire.RoomMessage | null} */
  room = null;
  /** This is the newest state of the tournament that it follows. @type {Wire.TournamentMessage | null} */
  tournament = null;
  #listener;
  /** @type {Socket | null} */
  #socket = null;
  /** @type {{request: Wire.Request, tries: number, resolve: (reply: Wire.Message) => void}[]} */
  #queue = [];
  /** @type {Wire.Request | null} */
  #rejoin = null;
  /** A state of that room is stale if its `seq` is below this. */
  #seq = 0;
  #failures = 0;
  #askedWaitMs = 0;
  #wake = () => {};
  #closed = new AbortController();

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const check = () => {
      if (document.hidden) return;
      this.#socket?.probe(WAKE_TIMEOUT_MS);
      this.#wake();
    };
    for (const event of ["visibilitychange", "online", "offline", "pageshow"]) {
      addEventListener(event, check, { signal: this.#closed.signal });
    }
    queueMicrotask(() => this.#run());
  }

  /**
   * Returns the reply, which may be an `error`. Requests go one at a time, in order.
   * @param {Wire.Request} request
   * @returns {Promise<Wire.Message>}
   */
  async request(request) {
    if (this.#queue.length >= MAX_QUEUED) return refusal("Too much is waiting for the server.");
    const keyed = KEYED.includes(request.type) ? { key: randomKey(), ...request } : request;
    return new Promise((resolve) => {
      this.#queue.push({ request: keyed, tries: 0, resolve });
      if (this.status === "online") this.#wake();
    });
  }

  close() {
    this.#closed.abort();
    this.#socket?.close();
  }

  async #run() {
    while (!this.#closed.signal.aborted) {
      if (this.#failures === 0 || (await isServerUp())) await this.#converse();
      else this.#noteWait(null);
      this.status = "offline";
      this.#listener.statusChanged();
      // Jitter keeps a roomful of phones from all coming back in the same instant.
      const backoff = Math.min(200 * 2 ** this.#failures++, MAX_BACKOFF_MS);
      await this.#sleep(this.#askedWaitMs + backoff * (0.5 + Math.random() / 2));
    }
  }

  /** Uses one socket for as long as it lasts. */
  async #converse() {
    if (this.#closed.signal.aborted) return;
    const socket = new Socket(
      (message) => this.#onMessage(message),
      () => this.#wake(),
    );
    this.#socket = socket;
    try {
      if (await this.#handshake(socket)) await this.#sendQueue(socket);
    } catch (error) {
      if (!(error instanceof SocketClosed)) throw error;
      this.#noteWait(null);
    }
    socket.close();
  }

  /** Says hello and rejoins, and returns false if it must try again. @param {Socket} socket */
  async #handshake(socket) {
    const tried = password();
    const welcome = await socket.ask({
      type: "hello",
      protocol: 1,
      patches: true,
      password: tried,
      ...this.#listener.hello(),
    });
    if (welcome.type === "error") {
      const isTransient = [...TRANSIENT, "server_full"].includes(welcome.code);
      const mayPass = isTransient || (welcome.code === "bad_password" && hasOtherPassword(tried));
      this.#noteWait(isTransient ? welcome : null);
      if (!mayPass && !this.#listener.helloRefused?.(welcome)) this.close();
      return false;
    }
    this.#noteWait(null);
    this.#listener.onMessage(welcome);
    if (this.#rejoin && !this.#isChangingRoom()) {
      const request = this.#rejoin;
      const reply = await this.#ask(socket, request);
      if (reply.type !== "error") this.#trackRoom(request, reply);
      else if (TRANSIENT.includes(reply.code)) this.#noteWait(reply);
      else this.#onMessage({ type: "left", room: this.room?.code ?? "", reason: reply.message });
    }
    if (this.tournament && !this.problem) {
      // Watching, unlike joining, would not put back a player who has withdrawn.
      const reply = await socket.ask({
        type: "watch_tournament",
        tournament: this.tournament.tournament_id,
      });
      if (reply.type === "error" && TRANSIENT.includes(reply.code)) this.#noteWait(reply);
    }
    return !this.problem;
  }

  /** @param {Wire.ErrorMessage | null} refusal */
  #noteWait(refusal) {
    [this.problem, this.#askedWaitMs] = [refusal?.message ?? "", refusal?.retry_after_ms ?? 0];
    this.#listener.statusChanged();
  }

  /** @param {Socket} socket */
  async #sendQueue(socket) {
    [this.status, this.#failures] = ["online", 0];
    this.#listener.statusChanged();
    while (!socket.isClosed) {
      const [call] = this.#queue;
      if (!call) {
        await this.#sleep();
        continue;
      }
      const hasTries = call.tries++ < MAX_TRIES;
      const reply = hasTries
        ? await this.#ask(socket, call.request)
        : refusal("The server did not answer.");
      if (reply.type === "error" && TRANSIENT.includes(reply.code) && call.tries < MAX_TRIES) {
        this.#noteWait(reply);
        await this.#sleep(reply.retry_after_ms ?? 500 * call.tries);
        this.#noteWait(null);
        continue;
      }
      this.#queue.shift();
      this.#trackRoom(call.request, reply);
      call.resolve(reply);
    }
  }

  /**
   * The state that comes with entering a room counts whatever its `seq`, since the server may have
   * been restored from a backup.
   * @type {(socket: Socket, request: Wire.Request) => Promise<Wire.Message>}
   */
  #ask(socket, request) {
    if (CHANGES_ROOM.includes(request.type)) this.#seq = 0;
    return socket.ask(request);
  }

  #isChangingRoom() {
    return CHANGES_ROOM.includes(this.#queue[0]?.request.type);
  }

  /** Remembers what to rejoin. @type {(request: Wire.Request, reply: Wire.Message) => void} */
  #trackRoom(request, reply) {
    if (reply.type === "entered") {
      const type = request.type === "watch" ? "watch" : "join";
      this.#rejoin = { type, room: reply.room, room_id: reply.room_id };
    } else if (request.type === "lobby" && reply.type === "rooms") {
      [this.#rejoin, this.room] = [request, null];
    } else {
      if (request.type === "leave" && reply.type === "ok") this.#rejoin = null;
      return;
    }
    if (this.#isChangingRoom()) return;
    this.#listener.onMessage(reply, request);
    // Someone who wanted a quick match while this player was away is waiting in another room.
    const isBack =
      request.type === "join" && request.room_id && reply.type === "entered" && reply.seated;
    if (isBack && this.room?.quick && this.room.phase === "waiting")
      this.request({ type: "quick", game: this.room.game });
  }

  /** @param {Wire.Message} message */
  #onMessage(message) {
    if (message.type === "room") {
      if (message.code === this.room?.code && message.seq < this.#seq) return;
      [this.room, this.#seq] = [message, message.seq];
    }
    if (message.type === "tournament") this.tournament = message;
    if (message.type === "left") [this.#rejoin, this.room] = [null, null];
    this.#listener.onMessage(message);
  }

  /** Waits to be woken, or at most this long. @type {(ms?: number) => Promise<void>} */
  #sleep(ms) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (ms !== undefined) setTimeout(resolve, ms);
    });
  }
}

/** @type {(message: string) => Wire.ErrorMessage} */
const refusal = (message) => ({ type: "error", code: "unavailable", message });

/** `randomUUID` is missing on a plain-http address. */
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
