// One WebSocket: requests with their replies, and a heartbeat that notices a dead link.

/** A page cannot see the server's pings, so it sends its own after this much silence. */
const QUIET_MS = 10_000;
/** For connecting, and for any answer. */
const PATIENCE_MS = 8000;

export class Closed extends Error {}

export class Socket {
  #socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  /** @type {Map<number, {resolve: (reply: Wire.Message) => void, reject: (why: Closed) => void}>} */
  #asked = new Map();
  #lastId = 0;
  #timer = 0;
  #onclose;
  isClosed = false;

  /**
   * @param {(message: Wire.Message) => void} onnews
   * @param {() => void} onclose
   */
  constructor(onnews, onclose) {
    this.#onclose = onclose;
    this.#socket.onclose = () => this.close();
    this.#socket.onmessage = (event) => {
      this.#expect(QUIET_MS, () => this.probe());
      /** @type {Wire.Message} */
      const message = JSON.parse(event.data);
      if (message.id === undefined) return onnews(message);
      this.#asked.get(message.id)?.resolve(message);
      this.#asked.delete(message.id);
    };
    this.#expect(PATIENCE_MS, () => this.close());
  }

  /**
   * The reply, which may be an `error`. It throws `Closed` if none will come.
   * @param {Wire.Request} request
   * @returns {Promise<Wire.Message>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new Closed();
      const id = ++this.#lastId;
      this.#asked.set(id, { resolve, reject });
      const send = () => this.#socket.send(JSON.stringify({ ...request, id }));
      if (this.#socket.readyState === WebSocket.CONNECTING)
        this.#socket.addEventListener("open", send);
      else if (this.#socket.readyState === WebSocket.OPEN) send();
    });
  }

  /** Closes the socket unless the server shows soon that it is there. */
  probe(patience = PATIENCE_MS) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.ask({ type: "ping" }).catch(() => {});
    this.#expect(patience, () => this.close());
  }

  /** It does not wait for the closing handshake, which a dead link would never finish. */
  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.#timer);
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#asked.forEach(({ reject }) => reject(new Closed()));
    this.#onclose();
  }

  /** @type {(ms: number, otherwise: () => void) => void} */
  #expect(ms, otherwise) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(otherwise, ms);
  }
}
