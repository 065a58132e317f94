/** When a build is installed, replaced by a newer one, or given up for the one before it. */

import { download, dropAllBut, installed, isWhole, latestBuild, setInstalled } from "./builds.js";
import { storageTrouble } from "./saves.js";
import { onAction, setNote, showPanel, showProgress, showTrouble } from "./screen.js";
import { BUILD_ID, recall, remember } from "./site.js";

const LOOK_EVERY_MS = 60 * 60 * 1000;

/** @returns {Promise<never>} */
function reload() {
  location.reload();
  return new Promise(() => {});
}

/**
 * Make another build the current one, and start it.
 * @param {import("./builds.js").Installed} record
 */
async function switchTo(record) {
  await setInstalled(record);
  return reload();
}

/**
 * See that this page's own build is the installed one, or else give way to the one that is.
 * @param {boolean} mayUpdate Whether no game is about to be resumed.
 */
export async function settleOnBuild(mayUpdate) {
  const record = await installed().catch((error) => Promise.reject(storageTrouble(error)));
  if (!record || !(await isWhole(record.current))) {
    showPanel("downloading");
    const build = await latestBuild();
    await download(build, showProgress);
    await setInstalled({ current: build.id });
    return build.id === BUILD_ID ? undefined : reload();
  }
  if (record.current !== BUILD_ID) return reload();
  if (mayUpdate && record.waiting !== record.failed) await update();
}

async function update() {
  const { waiting } = (await installed()) ?? {};
  if (waiting && (await isWhole(waiting))) await switchTo({ current: waiting, earlier: BUILD_ID });
}

/** This build would not start. Try another, if there is one, but not round and round. */
export async function tryAnotherBuild() {
  if (recall("fell-back", "sessionStorage")) return;
  if (!(await installed())?.earlier) await fetchUpdate().catch(() => {});
  const { earlier, waiting } = (await installed()) ?? {};
  const other = earlier ?? waiting;
  if (!other || !(await isWhole(other))) return;
  remember("fell-back", true, "sessionStorage");
  await switchTo({ current: other, waiting: earlier && BUILD_ID, failed: BUILD_ID });
}

async function fetchUpdate() {
  const build = await latestBuild();
  const isNew = build.id !== BUILD_ID;
  if (isNew && !(await isWhole(build.id))) await download(build);
  const record = await installed();
  if (record?.current !== BUILD_ID) return;
  await setInstalled({ ...record, waiting: isNew ? build.id : undefined });
  await dropAllBut([BUILD_ID, build.id]);
}

async function offerUpdate() {
  const { waiting, failed } = (await installed()) ?? {};
  setNote("update", waiting !== undefined && waiting !== failed);
  setNote("update-failed", waiting !== undefined && waiting === failed);
}

/** This build has started: let go of the one before it, and look out for the one after. */
export async function watchForUpdates() {
  const record = await installed();
  if (record?.earlier) await setInstalled({ current: record.current });
  remember("fell-back", false, "sessionStorage");
  onAction("update", () => update().catch(showTrouble));
  let nextLook = 0;
  const look = async () => {
    if (document.hidden || Date.now() < nextLook) return;
    nextLook = Date.now() + LOOK_EVERY_MS;
    // With no network or no room, the game goes on as it is, and the next chance is taken.
    await fetchUpdate().catch(() => {
      nextLook = 0;
    });
    await offerUpdate();
  };
  document.addEventListener("visibilitychange", look);
  window.addEventListener("online", look);
  await offerUpdate();
  await look();
}
