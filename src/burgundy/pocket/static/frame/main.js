/**
 * The first script of every page in the pocket host: it gives the page its network. Requests and
 * sockets to the application's own addresses go to the shell, which holds the application.
 */

import { exchange } from "../exchange.js";
import { LocalSocket } from "./socket.js";

const ROOT = new URL("../../..", import.meta.url).href;
const FILES = `${ROOT}static/`;
const DOWNLOAD_KEPT_MS = 60_000;

/** @type {{adopt: (page: Window) => import("../types.js").Connect} | undefined} */
const shell = window.parent === window ? undefined : Reflect.get(window.parent, "pocket");

/** @param {string} url */
const isOurs = (url) => url.startsWith(ROOT) && !url.startsWith(FILES);

/** @param {import("../types.js").Connect} connect */
function provideNetwork(connect) {
  const fetchElsewhere = window.fetch.bind(window);
  window.fetch = async (target, options) => {
    const request = new Request(target, options);
    return isOurs(request.url) ? exchange(connect, request) : fetchElsewhere(request);
  };
  const Socket = class extends LocalSocket {
    /** @param {string | URL} url */
    constructor(url) {
      super(connect, String(url));
    }
  };
  Reflect.set(window, "WebSocket", Socket);
}

/**
 * A browser would ask the network itself for a link that is marked `download`.
 * @param {MouseEvent} event
 */
async function download(event) {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (event.defaultPrevented || !(link instanceof HTMLAnchorElement && isOurs(link.href))) return;
  event.preventDefault();
  const response = await fetch(link.href);
  if (!response.ok) return location.assign(link.href);
  const named = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "");
  const copy = document.createElement("a");
  copy.href = URL.createObjectURL(await response.blob());
  copy.download = link.download || (named?.[1] ?? link.pathname.replace(/.*\//, ""));
  copy.click();
  setTimeout(() => URL.revokeObjectURL(copy.href), DOWNLOAD_KEPT_MS);
}

if (shell) {
  provideNetwork(shell.adopt(window));
  window.addEventListener("click", download);
} else {
  // A link was opened in a tab of its own, which needs a shell of its own.
  location.replace(new URL(`../#/${location.href.slice(ROOT.length)}`, ROOT));
}
