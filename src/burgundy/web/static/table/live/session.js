/** The table as the server last told it, and the requests that change it. It draws nothing. */

import { getJson, postJson, RequestError } from "../../base/fetch.js";
import { Line } from "./line.js";

/** @import {State} from "../types.js" */

/** No answer at all, or a proxy's word that the server is away. */
const UNREACHABLE = [0, 502, 504];
const RESEND_MS = 1000;

/**
 * @typedef {object} Watcher
 * @property {(state: State, own: boolean) => void} onState `own` answers this page's request.
 * @property {() => void} onStatus The version, the company or the connection changed.
 * @property {(message: string) => void} onRefusal
 */

export class Session {
  /** Whether a request is on its way. */
  busy = false;
  offline = false;
  /** @type {{seats: number[], spectators: number} | null} */
  company = null;
  /**
   * Between people on one device, the seat that tapped for its hand. It is kept nowhere else, so
   * that neither Reload nor Back shows a hand.
   * @type {number | null}
   */
  #revealed = null;
  /** @type {any[]} Pushes that came while a request was on its way. */
  #held = [];

  /**
   * @param {State} state
   * @param {Watcher} watcher
   */
  constructor(state, watcher) {
    this.state = state;
    this.watcher = watcher;
    this.path = `/web/tables/${state.id}`;
    this.line = new Line(`${this.path}/socket`, {
      query: () => this.#query(),
      onMessage: (message) => this.#receive(message),
      onDrop: () => this.#fetchInstead(),
    });
  }

  /** What names the position that a request is about. */
  get asking() {
    const { version, settled_events: logFrom } = this.state;
    return { version, seat: this.#revealed, log_from: logFrom };
  }

  /** @param {string} move */
  play(move) {
    return this.#act(() => this.#send("moves", { move }));
  }

  undo() {
    return this.#act(() => this.#send("undo", {}));
  }

  /**
   * Take back the hand card that is picked, and play another.
   * @param {string} move
   */
  playInstead(move) {
    return this.#act(async () => {
      const { revision } = this.state;
      const undone = await this.#send("undo", {});
      // After a resend the answer may be about a table that has moved on since.
      if (undone.revision !== revision + 1) return undone;
      this.#keep(undone);
      return this.#send("moves", { move });
    });
  }

  /**
   * Ask for a change of seats, such as a resignation.
   * @param {string} route
   * @param {object} body
   */
  request(route, body) {
    return this.#act(() => postJson(`${this.path}/${route}`, body));
  }

  /**
   * Show the hand of the seat that the device was passed to.
   * @param {number} seat
   */
  reveal(seat) {
    return this.#act(async () => {
      this.#revealed = seat;
      if (!this.line.send({ type: "show", seat })) this.line.connect();
      return getJson(`${this.path}?${this.#query()}`);
    });
  }

  /**
   * Take the seat that a link gave. Opening a seat's own link counts as its tap for the hand.
   * @param {State} state
   */
  sit(state) {
    this.#revealed = state.seat;
    this.adopt(state);
    this.line.connect();
  }

  /**
   * Take in the answer to a request that was made elsewhere, such as a hint.
   * @param {State} state
   */
  adopt(state) {
    if (state.revision < this.state.revision) return;
    this.#keep(state);
    this.watcher.onState(state, true);
  }

  /**
   * Run one request at a time.
   * @param {() => Promise<State>} work
   * @returns {Promise<boolean>} Whether it was done.
   */
  async #act(work) {
    if (this.busy) return false;
    this.busy = true;
    this.watcher.onStatus();
    try {
      this.adopt(await work());
      return true;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.adopt(error.body?.state ?? this.state);
      this.watcher.onRefusal(error.message);
      return false;
    } finally {
      this.busy = false;
      for (const message of this.#held.splice(0)) this.#receive(message);
      this.watcher.onStatus();
    }
  }

  /**
   * Send until the server answers. The version keeps a move that did arrive from counting twice.
   * @param {string} route
   * @param {object} details
   * @returns {Promise<State>}
   */
  async #send(route, details) {
    const body = { ...this.asking, ...details };
    for (let resent = false; ; resent = true) {
      try {
        const state = await postJson(`${this.path}/${route}`, body);
        this.#setOffline(false);
        return state;
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        this.#setOffline(UNREACHABLE.includes(error.status));
        if (resent && error.code === "stale_version" && error.body.state) return error.body.state;
        if (!this.offline) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }

  /** Where a socket cannot get through, a plain request still may. */
  async #fetchInstead() {
    this.company = null;
    try {
      this.#receive(await getJson(`${this.path}?${this.#query()}`));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.#setOffline(UNREACHABLE.includes(error.status));
    }
  }

  /** @param {any} message */
  #receive(message) {
    if (this.busy) {
      this.#held.push(message);
      return;
    }
    const isNewer = message.revision > this.state.revision;
    if (message.type === "state") {
      this.offline = false;
      if (isNewer || message.build !== this.state.build) {
        this.#keep(message);
        this.watcher.onState(message, false);
      }
    } else if (message.type === "version" && isNewer) {
      Object.assign(this.state, { version: message.version, revision: message.revision });
    } else if (message.type === "presence") {
      this.company = message;
    } else if (message.type === "error") {
      this.watcher.onRefusal(message.message);
    }
    this.watcher.onStatus();
  }

  /**
   * A state brings only the end of the log.
   * @param {State} state
   */
  #keep(state) {
    state.table.log = [...this.state.table.log.slice(0, state.log_from), ...state.table.log];
    state.log_from = 0;
    if (state.seat === null) this.#revealed = null;
    this.state = state;
  }

  #query() {
    const query = new URLSearchParams({ log_from: String(this.state.settled_events) });
    if (this.#revealed !== null) query.set("seat", String(this.#revealed));
    return query;
  }

  /** @param {boolean} offline */
  #setOffline(offline) {
    if (offline === this.offline) return;
    this.offline = offline;
    this.watcher.onStatus();
  }
}
