/** Pyodide, with the libraries and the application on its path. */

import { unpack } from "./pack.js";

const RUNTIME = new URL("../../../runtime/", import.meta.url).href;
const PACKS = ["libraries.pack", "networks.pack", "application.pack"];

/** @param {string} name */
async function fetchPack(name) {
  return unpack(await (await fetch(RUNTIME + name)).arrayBuffer());
}

export async function loadPython() {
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
    // As a copy, so that the pack can go, and each file's memory with that file.
    pyodide.FS.writeFile(path, bytes);
  }
  return pyodide;
}
