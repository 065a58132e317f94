/** Downloads a build into a cache of its own, away from the page, and reports its progress. */

import { unpack } from "./pack.js";

/** @typedef {import("../types.js").Part} Part */

const XZ = new URL("../vendor/xz.js", import.meta.url).href;
const SILENCE_MS = 30_000;
/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

/**
 * @param {string} name
 * @param {BodyInit} content
 */
function asResponse(name, content) {
  const headers = {
    "Content-Type": MEDIA_TYPES[name.replace(/.*\./, "")] ?? "application/octet-stream",
    // Each build has addresses of its own, so the browser may keep a file at hand between pages.
    "Cache-Control": name === "index.html" ? "no-cache" : "max-age=31536000, immutable",
  };
  return new Response(content, { headers });
}

/**
 * @param {string} url
 * @param {(count: number) => void} onBytes
 */
async function download(url, onBytes) {
  const line = new AbortController();
  const giveUp = () => line.abort();
  let timer = setTimeout(giveUp, SILENCE_MS);
  const response = await fetch(url, { cache: "no-store", signal: line.signal });
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(giveUp, SILENCE_MS);
    pieces.push(piece.value);
    onBytes(piece.value.length);
  }
  clearTimeout(timer);
  return new Blob(pieces);
}

/**
 * @param {Blob} compressed
 * @param {Part} part
 */
async function checkedFiles(compressed, part) {
  const digest = await crypto.subtle.digest("SHA-256", await compressed.arrayBuffer());
  const digits = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  if (digits.join("") !== part.sha256) throw new Error(`${part.file} arrived damaged`);
  const { XzReadableStream } = await import(XZ);
  return unpack(await new Response(new XzReadableStream(compressed.stream())).arrayBuffer());
}

/**
 * A part's files as they lie under another build, or under this one after a broken download.
 * @param {Part} part
 * @param {string[]} roots
 */
async function keptFiles(part, roots) {
  for (const root of roots) {
    if (!(await caches.match(root + part.file))) continue;
    const kept = await Promise.all(part.names.map((name) => caches.match(root + name)));
    const found = kept.filter((response) => response !== undefined);
    if (found.length < kept.length) continue;
    const contents = await Promise.all(found.map((response) => response.arrayBuffer()));
    return new Map(part.names.map((name, place) => [name, contents[place]]));
  }
  return null;
}

/**
 * @param {object} order
 * @param {import("../types.js").Build} order.build
 * @param {string} order.site
 * @param {string} order.root Where the build's files go. Its cache has this name too.
 * @param {string[]} order.otherRoots
 */
async function install({ build, site, root, otherRoots }) {
  const cache = await caches.open(root);
  const total = build.parts.reduce((sum, part) => sum + part.size, 0);
  let loaded = 0;
  /** @param {number} count */
  const onBytes = (count) => {
    loaded += count;
    postMessage({ loaded, total });
  };

  /** @param {Part} part */
  async function installPart(part) {
    const kept = await keptFiles(part, [root, ...otherRoots]);
    if (kept) onBytes(part.size);
    const files = kept ?? (await checkedFiles(await download(site + part.file, onBytes), part));
    const putting = [...files].map(([name, bytes]) =>
      cache.put(root + name, asResponse(name, bytes)),
    );
    await Promise.all(putting);
    await cache.put(root + part.file, new Response("This part is here."));
  }

  onBytes(0);
  const outcomes = await Promise.allSettled(build.parts.map(installPart));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
  await cache.put(`${root}build.json`, asResponse("build.json", JSON.stringify(build)));
}

addEventListener("message", ({ data }) =>
  install(data).then(
    () => postMessage({ done: true }),
    ({ name, message }) => postMessage({ error: { name, message } }),
  ),
);
