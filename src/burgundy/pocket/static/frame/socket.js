/** A WebSocket whose other end is the application in this same browser. */

const CLOSED_NORMALLY = 1000;
const BROKEN_OFF = 1006;
const PING = JSON.stringify({ type: "ping" });
const PONG = JSON.stringify({ type: "pong" });

export class LocalSocket extends EventTarget {
  static CONNECTING = 0;
  static OPEN = 1;
  static CLOSING = 2;
  static CLOSED = 3;

  readyState = LocalSocket.CONNECTING;
  #send;

  /**
   * @param {import("../types.js").Connect} connect
   * @param {string} url
   */
  constructor(connect, url) {
    super();
    this.url = url;
    this.#send = connect({ type: "websocket", url, headers: [] }, (message) => this.#hear(message));
    this.#send({ type: "websocket.connect" });
    this.#reassure();
  }

  /** @param {string} text */
  send(text) {
    if (text === PING) this.#reassure();
    else this.#send({ type: "websocket.receive", text });
  }

  close(code = CLOSED_NORMALLY) {
    this.#send({ type: "websocket.disconnect", code });
    this.readyState = LocalSocket.CLOSING;
    queueMicrotask(() => this.#closed(code));
  }

  /** This line cannot drop, so a page must not think so while Python starts or a bot thinks. */
  #reassure() {
    setTimeout(() => {
      if (this.readyState > LocalSocket.OPEN) return;
      this.#fire(new MessageEvent("message", { data: PONG }));
    });
  }

  /** @param {import("../types.js").Message} message */
  #hear({ type, text, code }) {
    if (type === "websocket.accept") {
      this.readyState = LocalSocket.OPEN;
      this.#fire(new Event("open"));
    } else if (type === "websocket.send") {
      this.#fire(new MessageEvent("message", { data: text }));
    } else {
      this.#closed(code ?? BROKEN_OFF);
    }
  }

  /** @param {number} code */
  #closed(code) {
    if (this.readyState === LocalSocket.CLOSED) return;
    this.readyState = LocalSocket.CLOSED;
    this.#fire(new CloseEvent("close", { code, wasClean: code !== BROKEN_OFF }));
  }

  /** @param {Event} event */
  #fire(event) {
    const handler = Reflect.get(/** @type {object} */ (this), `on${event.type}`);
    handler?.call(this, event);
    this.dispatchEvent(event);
  }
}
