/** A saved game of the score pad: share it, correct it while this browser has its sheet, or delete it. */

import { attempt, leaveFor } from "../base/actions.js";
import { confirmDialog } from "../base/dialog.js";
import { find, pageData } from "../base/dom.js";
import { postJson } from "../base/fetch.js";
import { say } from "../base/words.js";
import { offerPoster } from "../poster/offer.js";
import { keepSheet, keptSheet } from "./pad/sheet.js";

/** @type {string} */
const id = pageData("game-id");
const correct = find("#correct", HTMLButtonElement);
const share = find("#share", HTMLButtonElement);
const remove = find("#delete", HTMLButtonElement);

async function deleteGame() {
  const [title, text] = [say("pages.games.delete"), say("pages.games.delete.warning")];
  if (!(await confirmDialog({ title, text, yes: title, danger: true }))) return;
  await postJson(`/web/tables/${id}/remove`);
  await leaveFor("/games");
}

correct.hidden = keptSheet()?.id !== id;
correct.addEventListener("click", () => {
  const sheet = keptSheet();
  if (sheet?.id === id) keepSheet({ ...sheet, saved: false });
  leaveFor("/pad");
});
share.addEventListener("click", () =>
  attempt(share, () => offerPoster(`/web/pad/games/${id}/poster`)),
);
remove.addEventListener("click", () => attempt(remove, deleteGame));
