/**
 * The builds that this browser holds. Each has a cache of its own, and one small record names the
 * current one, so an update takes effect whole or not at all.
 */

import { storageTrouble } from "./saves.js";
import { Trouble } from "./screen.js";
import { rootOf, SITE, STORAGE_NAME } from "./site.js";

/**
 * @typedef {object} Installed
 * @property {string} current
 * @property {string} [waiting] A newer build, which is all here.
 * @property {string} [earlier] The build to go back to, until the current one has started once.
 * @property {string} [failed] A build that would not start, and is not tried again unasked.
 */

const RECORD = `${SITE}installed.json`;
const PATIENCE_MS = 30_000;

/** @returns {Promise<Installed | undefined>} */
export async function installed() {
  return (await caches.match(RECORD, { cacheName: STORAGE_NAME }))?.json();
}

/** @param {Installed} record */
export async function setInstalled(record) {
  const cache = await caches.open(STORAGE_NAME);
  await cache.put(RECORD, new Response(JSON.stringify(record)));
}

/** @param {string | undefined} id */
export async function isWhole(id) {
  return id !== undefined && (await caches.match(`${rootOf(id)}build.json`)) !== undefined;
}

/** @returns {Promise<import("../types.js").Build>} */
export async function latestBuild() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`${SITE}build.json`, { cache: "no-store", signal });
    if (!response.ok) throw new Error(`build.json: ${response.status}`);
    return await response.json();
  } catch (error) {
    throw new Trouble("offline", error);
  }
}

async function cachedRoots() {
  const isOurs = (/** @type {string} */ name) => /^app-\w+\/$/.test(name.replace(SITE, ""));
  return (await caches.keys()).filter(isOurs);
}

/**
 * Fetch what a build has that no build here has.
 * @param {import("../types.js").Build} build
 * @param {(progress: {loaded: number, total: number}) => void} onProgress
 */
export async function download(build, onProgress = () => {}) {
  const order = { build, site: SITE, root: rootOf(build.id), otherRoots: await cachedRoots() };
  const worker = new Worker(new URL("../workers/installer.js", import.meta.url), {
    type: "module",
  });
  worker.postMessage(order);
  await new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Trouble("offline", message));
    worker.onmessage = ({ data }) => {
      if (data.done) return resolve(undefined);
      if (!data.error) return onProgress(data);
      const error = Object.assign(new Error(), data.error);
      const trouble = storageTrouble(error);
      reject(trouble.panel === "full" ? trouble : new Trouble("offline", error));
    };
  }).finally(() => worker.terminate());
}

/** @param {(string | undefined)[]} ids */
export async function dropAllBut(ids) {
  const wanted = ids.map((id) => id && rootOf(id));
  const unwanted = (await cachedRoots()).filter((root) => !wanted.includes(root));
  await Promise.all(unwanted.map((root) => caches.delete(root)));
}
