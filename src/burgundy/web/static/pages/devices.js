/** The private link that brings a visitor's games to another browser. */

import { attempt, leaveFor, onSubmit } from "../base/actions.js";
import { confirmDialog } from "../base/dialog.js";
import { find } from "../base/dom.js";
import { postJson, RequestError } from "../base/fetch.js";
import { linkCard } from "../base/link-card.js";
import { toast } from "../base/toast.js";
import { say } from "../base/words.js";

const makeLink = find("#make-link", HTMLButtonElement);
const revoke = find("#revoke", HTMLButtonElement);
const shown = find("#private-link", HTMLElement);
const pasted = find("#pasted-link", HTMLInputElement);

/**
 * Only the secret counts, so a link still works after the server's address has changed.
 * @param {string} text
 */
const secretIn = (text) => /#link=([\w-]+)/.exec(text)?.[1];

/** @param {string | undefined} secret */
async function follow(secret) {
  if (!secret) throw new RequestError(say("pages.devices.no_link"), 0, null);
  await postJson("/web/private-link/follow", { secret });
  history.replaceState(null, "", location.pathname);
  await leaveFor("/");
}

function showArrival() {
  const arrived = secretIn(location.hash) !== undefined;
  find("#arrival", HTMLElement).hidden = !arrived;
  find("#departure", HTMLElement).hidden = arrived;
}

async function showLink() {
  shown.replaceChildren(linkCard(await postJson("/web/private-link")));
  shown.hidden = false;
  makeLink.hidden = true;
  shown.focus();
}

async function revokeLinks() {
  const label = say("pages.devices.revoke");
  const text = say("pages.devices.revoke.warning");
  if (!(await confirmDialog({ title: label, text, yes: label, danger: true }))) return;
  await postJson("/web/private-link/revoke");
  shown.replaceChildren();
  shown.hidden = true;
  makeLink.hidden = false;
  toast(say("pages.devices.revoke.done"));
}

makeLink.addEventListener("click", () => attempt(makeLink, showLink));
revoke.addEventListener("click", () => attempt(revoke, revokeLinks));
onSubmit(find("#arrival", HTMLFormElement), () => follow(secretIn(location.hash)));
onSubmit(find("#paste", HTMLFormElement), () => follow(secretIn(pasted.value)));
window.addEventListener("hashchange", showArrival);
showArrival();
