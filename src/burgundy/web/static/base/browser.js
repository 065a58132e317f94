/** What some browsers cannot do: keep a cookie, or come back from a download. */

import { HAS_SERVER } from "./address.js";
import { find } from "./dom.js";
import { getFile, RequestError } from "./fetch.js";
import { isHomeScreenApp, saveFile } from "./share.js";
import { toast } from "./toast.js";

const PROBE = "probe=1";

/** `navigator.cookieEnabled` says yes even where every cookie is refused. */
function keepsCookies() {
  // biome-ignore-start lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `${PROBE}; samesite=lax`;
  const isKept = document.cookie.includes(PROBE);
  document.cookie = `${PROBE}; samesite=lax; max-age=0`;
  // biome-ignore-end lint/suspicious/noDocumentCookie: see above.
  return isKept;
}

export function explainCookies() {
  const dialog = find("#no-cookies", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
}

/**
 * Left to itself, an iPhone's home-screen app would show the file, with no way back, and the
 * pocket host's browser would ask the network for it.
 * @param {MouseEvent} event
 */
async function download(event) {
  if ((HAS_SERVER && !isHomeScreenApp()) || event.defaultPrevented) return;
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  try {
    await saveFile(await getFile(link.href, link.download));
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    toast(error.message, "error");
  }
}

document.addEventListener("click", download);
if (!keepsCookies()) explainCookies();
