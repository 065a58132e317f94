/** A saved game of the score pad: share it, correct it if this browser has its sheet, or delete it. */

import { attempting, leaveFor } from "../base/actions.js";
import { confirmDialog } from "../base/dialog.js";
import { find, pageData } from "../base/dom.js";
import { postJson } from "../base/fetch.js";
import { say } from "../base/words.js";
import { offerPoster } from "../poster/offer.js";
import { forgetSheet, savedSheet } from "./pad/sheet.js";

/** @type {string} */
const id = pageData("game-id");

const share = () => offerPoster(`/web/pad/games/${id}/poster`);

async function deleteGame() {
  const title = say("pages.games.delete");
  const question = { title, text: say("pages.games.delete.warning"), yes: title, danger: true };
  if (!(await confirmDialog(question))) return;
  await postJson(`/web/tables/${id}/remove`);
  forgetSheet(id);
  await leaveFor("/games");
}

find("#correct", HTMLElement).hidden = savedSheet(id) === null;
find("#share", HTMLElement).addEventListener("click", attempting(share));
find("#delete", HTMLElement).addEventListener("click", attempting(deleteGame));
