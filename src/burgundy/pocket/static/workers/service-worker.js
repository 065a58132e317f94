/**
 * Keeps the game's files, and passes all else on to the shell. It serves whichever build the shell
 * has installed, so what it expects of a build must never change:
 * a build's files are cached under `app-ID/`, and `installed.json` names the current one.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const IN_A_BUILD = /^app-\w+\//;
const FILE_OF_A_BUILD = /^app-\w+\/(static|runtime)\//;

/** @param {Request} request */
async function shellPage(request) {
  const installed = await (await caches.match(`${SITE}installed.json`))?.json();
  const page = installed && (await caches.match(`${SITE}app-${installed.current}/index.html`));
  return page ?? fetch(request);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request.url)) ?? fetch(request);
}

/**
 * @param {Client} shell
 * @param {object} question
 * @returns {Promise<Response>} It is rejected if this shell does not hold the application.
 */
function ask(shell, question) {
  const { port1, port2 } = new MessageChannel();
  shell.postMessage(question, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data) resolve(new Response(data.body, data));
      else reject(new Error("Not this window"));
    };
  });
}

/** @param {string} url */
function isShell(url) {
  const { origin, pathname } = new URL(url);
  return [SITE, `${SITE}index.html`].includes(origin + pathname);
}

/** @param {Request} request */
async function fromApplication(request) {
  const { url, method } = request;
  const body = ["GET", "HEAD"].includes(method) ? null : await request.arrayBuffer();
  const question = { url, method, headers: [...request.headers], body };
  const windows = await worker.clients.matchAll({ type: "window" });
  const shells = windows.filter((client) => isShell(client.url));
  try {
    return await Promise.any(shells.map((shell) => ask(shell, question)));
  } catch {
    const place = url.slice(SITE.length).replace(IN_A_BUILD, "/");
    return request.mode === "navigate" ? Response.redirect(`${SITE}#${place}`) : Response.error();
  }
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// A page that was reloaded past its service worker asks to be taken back.
worker.addEventListener("message", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(SITE)) return;
  const path = request.url.slice(SITE.length);
  if (isShell(request.url)) event.respondWith(shellPage(request));
  else if (FILE_OF_A_BUILD.test(path)) event.respondWith(file(request));
  else if (IN_A_BUILD.test(path)) event.respondWith(fromApplication(request));
});
