// WebSockets that mend themselves. The app's client says what to send, and when to try again.

/**
 * @typedef {"open" | "message" | "close" | "tick"} Occasion
 * @typedef {(occasion: Occasion, text: string) => string} Drive Gives `Orders` in JSON.
 * @typedef {{send: string[], drop: boolean, retry: number | null}} Orders
 */

const TICK = 1000;
const HANDSHAKE_TIMEOUT = 10_000;

class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #ticker = setInterval(() => this.tell("tick"), TICK);
  /** @type {string} */
  #url;
  /** @type {Drive} */
  #drive;

  /**
   * @param {string} url
   * @param {Drive} drive
   */
  constructor(url, drive) {
    [this.#url, this.#drive] = [url, drive];
    this.#timer = setTimeout(() => this.#open());
  }

  #open() {
    let why = "The server cannot be reached.";
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      return this.#lose(
        "A secure page cannot reach a server without https. Open its link instead.",
      );
    }
    this.#timer = setTimeout(() => this.#lose(why), HANDSHAKE_TIMEOUT);
    this.#socket.onopen = () => {
      clearTimeout(this.#timer);
      why = "The connection was lost.";
      this.tell("open");
    };
    this.#socket.onmessage = ({ data }) => this.tell("message", String(data));
    this.#socket.onclose = () => this.#lose(why);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {string} why */
  #lose(why) {
    this.#drop();
    this.tell("close", why);
  }

  /**
   * @param {Occasion} occasion
   * @param {string} text
   */
  tell(occasion, text = "") {
    /** @type {Orders} */
    const { send, drop, retry } = JSON.parse(this.#drive(occasion, text));
    for (const message of send) this.#socket?.send(message);
    if (retry !== null) this.#timer = setTimeout(() => this.#open(), retry);
    else if (drop && this.#socket) this.#lose("");
  }

  end() {
    clearInterval(this.#ticker);
    this.#drop();
  }
}

/** @type {Map<number, Connection>} */
const connections = new Map();
let last = 0;

/**
 * @param {string} url
 * @param {Drive} drive
 * @returns {number}
 */
export function connect(url, drive) {
  connections.set(++last, new Connection(url, drive));
  return last;
}

/** @param {number} id */
export function flush(id) {
  connections.get(id)?.tell("tick");
}

/** @param {number} id */
export function disconnect(id) {
  connections.get(id)?.end();
  connections.delete(id);
}
