// One WebSocket: requests with their replies, and a heartbeat that notices a dead connection.

import { patched } from "./patch.js";

/** A page cannot see the server's pings, so it sends its own after this much silence. */
const IDLE_MS = 10_000;
/** This limits connecting, and the wait for a ping's answer. */
const TIMEOUT_MS = 8000;

export class SocketClosed extends Error {}

/** Ask this before connecting again. After each WebSocket that fails, Firefox holds the next one back
 * for longer, up to a minute. */
export async function isServerUp() {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), TIMEOUT_MS);
  const asked = fetch("/healthz", { cache: "no-store", signal: giveUp.signal });
  const response = await asked.catch(() => null);
  clearTimeout(timer);
  return Boolean(response?.ok);
}

export class Socket {
  #socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  /** @type {Map<number, {resolve: (reply: Wire.Message) => void, reject: (why: SocketClosed) => void}>} */
  #pending = new Map();
  #lastId = 0;
  /** The next patch of each kind applies to one of these. @type {Record<string, Wire.Message>} */
  #states = {};
  #timer = 0;
  #onclose;
  isClosed = false;

  /**
   * @param {(message: Wire.Message) => void} onpush
   * @param {() => void} onclose
   */
  constructor(onpush, onclose) {
    this.#onclose = onclose;
    this.#socket.onclose = () => this.close();
    this.#socket.onmessage = (event) => {
      this.#setDeadline(IDLE_MS, () => this.probe());
      /** @type {Wire.Message} */
      let message = JSON.parse(event.data);
      if (message.type === "patch") message = patched(this.#states.room, message.ops);
      if (message.type === "tournament_patch")
        message = patched(this.#states.tournament, message.ops);
      if (message.type === "room" || message.type === "tournament")
        this.#states[message.type] = message;
      if (message.id === undefined) return onpush(message);
      this.#pending.get(message.id)?.resolve(message);
      this.#pending.delete(message.id);
    };
    this.#setDeadline(TIMEOUT_MS, () => this.close());
  }

  /**
   * Returns the reply, which may be an `error`, or throws `SocketClosed` if none will come.
   * @param {Wire.Request} request
   * @returns {Promise<Wire.Message>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new SocketClosed();
      const id = ++this.#lastId;
      this.#pending.set(id, { resolve, reject });
      const send = () => this.#socket.send(JSON.stringify({ ...request, id }));
      if (this.#socket.readyState === WebSocket.CONNECTING)
        this.#socket.addEventListener("open", send);
      else if (this.#socket.readyState === WebSocket.OPEN) send();
    });
  }

  /** Closes the socket unless the server shows soon that it is there. */
  probe(timeoutMs = TIMEOUT_MS) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.ask({ type: "ping" }).catch(() => {});
    this.#setDeadline(timeoutMs, () => this.close());
  }

  /** It does not wait for the closing handshake, which a dead connection would never finish. */
  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.#timer);
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#pending.forEach(({ reject }) => reject(new SocketClosed()));
    this.#onclose();
  }

  /** @type {(ms: number, onTimeout: () => void) => void} */
  #setDeadline(ms, onTimeout) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(onTimeout, ms);
  }
}
