/** The socket that brings other seats' moves. It mends itself after sleep or a dropped line. */

import { addressOf } from "../../base/address.js";
import { language } from "../../base/words.js";

const TABLE_GONE = 4404;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
const PING_EVERY_MS = 25_000;
const PONG_WITHIN_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {() => URLSearchParams} query The seat that is shown, and how much log is known.
 * @property {(message: any) => void} onMessage
 * @property {() => void} onDrop Called for each lost or failed connection.
 */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;
  #silenceTimer = 0;
  #gone = false;

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.path = path;
    this.listener = listener;
    setInterval(() => this.#check(), PING_EVERY_MS);
    window.addEventListener("online", () => this.#check());
    window.addEventListener("offline", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  /** Open a new connection in place of any old one. */
  connect() {
    this.#hangUp();
    const query = this.listener.query();
    query.set("lang", language);
    const socket = new WebSocket(`${addressOf(this.path).replace("http", "ws")}?${query}`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#silenceTimer);
      const message = JSON.parse(data);
      if (message.type === "state") this.#retryMs = FIRST_RETRY_MS;
      this.listener.onMessage(message);
    };
    socket.onclose = ({ code }) => {
      this.#gone = code === TABLE_GONE;
      this.#drop();
    };
  }

  /**
   * @param {object} message
   * @returns {boolean} Whether the line was open.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** After sleep a socket may look open and be dead; only an answer tells. */
  #check() {
    if (this.send({ type: "ping" })) this.#expectAnswer();
    else if (!this.#socket && !this.#gone) this.connect();
  }

  #expectAnswer() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.#drop(), PONG_WITHIN_MS + this.#retryMs);
  }

  #drop() {
    this.#hangUp();
    if (this.#gone) return;
    this.listener.onDrop();
    // A little chance keeps a whole club from knocking at the same instant after a restart.
    this.#retryTimer = setTimeout(() => this.connect(), this.#retryMs * (1 + Math.random() / 2));
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #hangUp() {
    clearTimeout(this.#retryTimer);
    clearTimeout(this.#silenceTimer);
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
