// A connection that mends itself: it says hello again, returns to its room, and repeats the
// request that went unanswered, so that a caller sees only a delay.

import { password } from "./api.js";
import { Closed, Socket } from "./socket.js";

const MAX_TRIES = 8;
const MAX_WAITING = 32;
const LONGEST_PAUSE_MS = 3000;
/** After a sleep the socket is probably dead, and someone is looking at the page. */
const WAKING_PATIENCE_MS = 2500;
const PASSING = ["rate_limited", "unavailable"];
const MOVING = ["create", "join", "watch", "quick", "lobby"];
const KEYED = ["create", "add_seat", "free_seat", "amend"];

/**
 * @typedef {object} Owner
 * @property {() => Partial<Wire.HelloRequest>} hello Who to be, asked on each connection.
 * @property {() => void} statusChanged
 * @property {(message: Wire.Message, request?: Wire.Request) => void} hear
 *   News, and the replies that say who and where the link is.
 * @property {(refusal: Wire.ErrorMessage) => boolean} [turnedAway] Whether to say hello again.
 */

export class Link {
  /** @type {"connecting" | "online" | "offline"} */
  status = "connecting";
  /** The newest state of the room that it is in. @type {Wire.RoomMessage | null} */
  room = null;
  #owner;
  /** @type {Socket | null} */
  #socket = null;
  /** @type {{request: Wire.Request, tries: number, settle: (reply: Wire.Message) => void}[]} */
  #calls = [];
  /** @type {Wire.Request | null} */
  #wayBack = null;
  /** @type {Wire.QuickRequest | null} */
  #quick = null;
  /** The `seq` below which a state of that room is stale. */
  #seq = 0;
  #failures = 0;
  #wake = () => {};
  #end = new AbortController();

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    const check = () => {
      if (document.hidden) return;
      this.#socket?.probe(WAKING_PATIENCE_MS);
      this.#wake();
    };
    for (const event of ["visibilitychange", "online", "offline", "pageshow"]) {
      addEventListener(event, check, { signal: this.#end.signal });
    }
    queueMicrotask(() => this.#run());
  }

  /**
   * The reply, which may be an `error`. Requests go one at a time, in order.
   * @param {Wire.Request} request
   * @returns {Promise<Wire.Message>}
   */
  async request(request) {
    if (this.#calls.length >= MAX_WAITING) return refusal("Too much is waiting for the server.");
    const keyed = KEYED.includes(request.type) ? { key: randomKey(), ...request } : request;
    return new Promise((settle) => {
      this.#calls.push({ request: keyed, tries: 0, settle });
      if (this.status === "online") this.#wake();
    });
  }

  close() {
    this.#end.abort();
    this.#socket?.close();
  }

  async #run() {
    while (!this.#end.signal.aborted) {
      const socket = new Socket(
        (message) => this.#hear(message),
        () => this.#wake(),
      );
      this.#socket = socket;
      try {
        if (await this.#greet(socket)) await this.#serve(socket);
      } catch (error) {
        if (!(error instanceof Closed)) throw error;
      }
      socket.close();
      this.status = "offline";
      this.#owner.statusChanged();
      // Chance keeps a roomful of phones from all coming back in the same instant.
      await this.#pause(
        Math.min(200 * 2 ** this.#failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2),
      );
    }
  }

  /** Whether the link is back where it was. @param {Socket} socket */
  async #greet(socket) {
    const welcome = await socket.ask({
      type: "hello",
      protocol: 1,
      password: password(),
      ...this.#owner.hello(),
    });
    if (welcome.type === "error") {
      const mayPass = [...PASSING, "server_full"].includes(welcome.code);
      if (!mayPass && !this.#owner.turnedAway?.(welcome)) this.close();
      return false;
    }
    this.#owner.hear(welcome);
    if (this.#wayBack && !this.#isMovingOn()) {
      const request = this.#wayBack;
      const reply = await this.#ask(socket, request);
      if (reply.type !== "error") this.#note(request, reply);
      else if (PASSING.includes(reply.code)) return false;
      else this.#hear({ type: "left", room: this.room?.code ?? "", reason: reply.message });
      // Someone who wanted a quick match meanwhile is waiting in another room.
      if (this.#quick && this.room?.phase === "waiting") this.request(this.#quick);
    }
    return true;
  }

  /** @param {Socket} socket */
  async #serve(socket) {
    [this.status, this.#failures] = ["online", 0];
    this.#owner.statusChanged();
    while (!socket.isClosed) {
      const [call] = this.#calls;
      if (!call) {
        await this.#pause();
        continue;
      }
      const hasTries = call.tries++ < MAX_TRIES;
      const reply = hasTries
        ? await this.#ask(socket, call.request)
        : refusal("The server did not answer.");
      if (reply.type === "error" && PASSING.includes(reply.code) && call.tries < MAX_TRIES) {
        await this.#pause(reply.retry_after_ms ?? 500 * call.tries);
        continue;
      }
      this.#calls.shift();
      this.#note(call.request, reply);
      call.settle(reply);
    }
  }

  /**
   * The state that comes with entering a room counts whatever its `seq`, since the server may have
   * been restored from a backup.
   * @type {(socket: Socket, request: Wire.Request) => Promise<Wire.Message>}
   */
  #ask(socket, request) {
    if (MOVING.includes(request.type)) this.#seq = 0;
    return socket.ask(request);
  }

  #isMovingOn() {
    return MOVING.includes(this.#calls[0]?.request.type);
  }

  /** Remembers the way back. @type {(request: Wire.Request, reply: Wire.Message) => void} */
  #note(request, reply) {
    if (reply.type === "entered") {
      const type = request.type === "watch" ? "watch" : "join";
      if (request !== this.#wayBack) this.#quick = request.type === "quick" ? request : null;
      this.#wayBack = { type, room: reply.room, room_id: reply.room_id };
    } else if (request.type === "lobby" && reply.type === "rooms") {
      [this.#wayBack, this.room] = [request, null];
    } else {
      if (request.type === "leave" && reply.type === "ok") this.#wayBack = null;
      return;
    }
    if (!this.#isMovingOn()) this.#owner.hear(reply, request);
  }

  /** @param {Wire.Message} message */
  #hear(message) {
    if (message.type === "room") {
      if (message.code === this.room?.code && message.seq < this.#seq) return;
      [this.room, this.#seq] = [message, message.seq];
    }
    if (message.type === "left") [this.#wayBack, this.room] = [null, null];
    this.#owner.hear(message);
  }

  /** Waits to be woken, or at most this long. @type {(ms?: number) => Promise<void>} */
  #pause(ms) {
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
