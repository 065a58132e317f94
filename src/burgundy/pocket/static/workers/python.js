/**
 * Runs the application under Pyodide. Whatever it says leaves together with the changes that it
 * has made to its files, so that the shell can store those first.
 */

import { WatchedFolder } from "./folder.js";
import { unpack } from "./pack.js";

const ROOT = new URL("../../..", import.meta.url).href;
const RUNTIME = `${ROOT}runtime/`;
const PACKS = ["libraries.pack", "networks.pack", "application.pack"];
const SAVED = "/saved";

/** @param {string} name */
async function fetchPack(name) {
  return unpack(await (await fetch(RUNTIME + name)).arrayBuffer());
}

async function loadPython() {
  const packs = Promise.all(PACKS.map(fetchPack));
  const { loadPyodide } = await import(`${RUNTIME}pyodide.mjs`);
  const pyodide = await loadPyodide({
    indexURL: RUNTIME,
    enableRunUntilComplete: false,
    env: { PYTHONOPTIMIZE: "2", PYTHONDONTWRITEBYTECODE: "1" },
    stderr: console.error,
  });
  const packages = pyodide.runPython("import sysconfig; sysconfig.get_path('purelib')");
  const folders = new Set();
  for (const [name, bytes] of (await packs).flatMap((files) => [...files])) {
    const path = `${packages}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
    folders.add(folder);
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
  return pyodide;
}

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
