/**
 * Runs the application under Pyodide. Whatever it says leaves together with the changes that it
 * has made to its files, so that the shell can store those first.
 */

import { WatchedFolder } from "./folder.js";
import { loadPython } from "./runtime.js";

const ROOT = new URL("../../..", import.meta.url).href;
const SAVED = "/saved";

/**
 * Start the application on the saved files, and give the way to hand it a message.
 * @param {import("../types.js").SavedFiles} files
 */
async function start(files) {
  const pyodide = await python;
  const folder = new WatchedFolder(pyodide.FS, SAVED, files);
  /** @type {[number, import("../types.js").Message][]} */
  let said = [];
  /** @type {(id: number, json: string, body?: Uint8Array) => void} */
  const say = (id, json, body) => {
    said.push([id, { ...JSON.parse(json), body }]);
  };
  const flush = () => {
    const changes = folder.takeChanges();
    if (changes.length || said.length) postMessage({ changes, said });
    said = [];
  };
  const launch = pyodide.pyimport("burgundy.pocket.inside.launch");
  const hear = await launch.launch(ROOT, SAVED, say, flush);
  postMessage({ started: true, changes: folder.takeChanges(), said: [] });
  return hear;
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failed: error instanceof Error ? error.message : String(error) });
}

const python = loadPython();
python.catch(fail);
/** @type {Promise<(id: number, json: string, body?: Uint8Array) => void>} */
let started;

addEventListener("message", ({ data }) => {
  if (data.files) {
    started = start(data.files);
    started.catch(fail);
    return;
  }
  const { body, ...fields } = data.message;
  started.then((hear) => hear(data.id, JSON.stringify(fields), body)).catch(fail);
});
addEventListener("error", ({ error, message }) => fail(error ?? message));
