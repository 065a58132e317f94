/** The line to the application. Nothing that it says is passed on before its changes are stored. */

import { Trouble } from "./screen.js";

/** @typedef {import("../types.js").Message} Message */
/** @typedef {import("../types.js").Change} Change */
/** @typedef {{changes: Change[], said: [number, Message][], started?: true}} Report */

/** @param {Message} message */
function isLast({ type, more_body: hasMore }) {
  if (type === "http.response.body") return !hasMore;
  return type.endsWith(".disconnect") || type === "websocket.close";
}

export class Application {
  #worker = new Worker(new URL("../workers/python.js", import.meta.url), { type: "module" });
  /** @type {Map<number, import("../types.js").Listener>} */
  #listeners = new Map();
  #lastId = 0;
  #reports = Promise.resolve();
  #store;
  isRunning = true;
  hasStarted = false;

  /** @param {(changes: Change[]) => Promise<void>} store */
  constructor(store) {
    this.#store = store;
    /** @type {(trouble: unknown) => void} */
    let onFailure = () => {};
    /** @type {Promise<never>} Rejected if the application ever breaks down. */
    this.failure = new Promise((_resolve, reject) => {
      onFailure = reject;
    });
    this.failure.catch(() => this.stop());
    /** @type {Promise<void>} */
    this.started = new Promise((resolve, reject) => {
      this.failure.catch(reject);
      this.#worker.onerror = ({ message }) => onFailure(new Trouble("failed", message));
      this.#worker.onmessage = ({ data }) => {
        if ("failed" in data) return onFailure(new Trouble("failed", data.failed));
        this.#reports = this.#reports.then(() => this.#pass(data));
        this.#reports.then(() => data.started && resolve(), onFailure);
      };
    });
  }

  /** @param {import("../types.js").SavedFiles} files */
  start(files) {
    this.#worker.postMessage({ files });
  }

  stop() {
    this.isRunning = false;
    this.#worker.terminate();
    this.#listeners.clear();
  }

  /** @type {import("../types.js").Connect} */
  connect = (scope, listener) => {
    this.#lastId += 1;
    const id = this.#lastId;
    const fromBrowser = [
      ["accept-language", navigator.languages.join(",")],
      ["cookie", document.cookie],
    ];
    /** @param {Message} message */
    const send = (message) => {
      if (!this.#listeners.has(id)) return;
      if (isLast(message)) this.#listeners.delete(id);
      this.#worker.postMessage({ id, message });
    };
    this.#listeners.set(id, listener);
    send({ ...scope, headers: [...scope.headers, ...fromBrowser] });
    return send;
  };

  /** @param {Report} report */
  async #pass({ changes, said, started }) {
    if (changes.length) await this.#store(changes);
    this.hasStarted ||= Boolean(started);
    for (const [id, message] of said) {
      const listener = this.#listeners.get(id);
      if (isLast(message)) this.#listeners.delete(id);
      try {
        listener?.(message);
      } catch (error) {
        reportError(error); // A fault in one page must not stop the game.
      }
    }
  }
}
