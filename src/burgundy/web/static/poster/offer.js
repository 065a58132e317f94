/** The dialog that offers a result to others: as a picture, as text, or as a challenge. */

import { button } from "../base/buttons.js";
import { redrawDialog, showDialog } from "../base/dialog.js";
import { getJson } from "../base/fetch.js";
import { html, nothing, toElement } from "../base/html.js";
import { isHomeScreenApp, linkIn, offerText, saveFile, shareText } from "../base/share.js";
import { toast } from "../base/toast.js";
import { say } from "../base/words.js";
import { paint } from "./paint.js";
import { posterSheet } from "./sheet.js";

/** @import {Poster} from "../types.js" */
/** @typedef {{file: File, address: string}} Picture */

const PIXELS = 1200;
const FILE_TYPE = "image/png";
const CHALLENGE_ROWS = 5;

/**
 * @param {Poster} poster
 * @returns {Promise<Picture>}
 */
async function pictureOf(poster) {
  const sheet = toElement(posterSheet(poster));
  document.body.append(sheet);
  const canvas = await paint(sheet, PIXELS).finally(() => sheet.remove());
  // A long press saves a picture with such an address, even inside LINE.
  const address = canvas.toDataURL(FILE_TYPE);
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0));
  return { address, file: new File([bytes], "burgundy.png", { type: FILE_TYPE }) };
}

/**
 * Safari opens its share sheet only straight after a tap, so the file must be ready.
 * @param {File} file
 */
async function send(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) {
      toast(say("post.not_sent"), "error");
    }
  }
}

/** @param {File} file */
function pictureButtons(file) {
  const sending = { picture: "ui-share", label: say("post.send"), action: () => send(file) };
  const saving = { picture: "ui-download", label: say("post.save"), action: () => saveFile(file) };
  const offered = [
    ...(navigator.canShare?.({ files: [file] }) ? [sending] : []),
    ...(isHomeScreenApp() ? [] : [saving]),
  ];
  return offered.map((one, index) => button({ ...one, look: index === 0 ? "primary" : "" }));
}

/** @param {NonNullable<Poster["challenge"]>} challenge */
function challengeButton({ about, message }) {
  const label = say("post.challenge");
  const action = () => offerText(label, about, message, CHALLENGE_ROWS);
  return button({ picture: "ui-flag", label, link: linkIn(message), action });
}

/** @param {string} text */
function textButton(text) {
  const action = () => shareText(text);
  return button({ picture: "ui-copy", label: say("post.as_text"), link: linkIn(text), action });
}

/** @param {(isTicked: boolean) => void} onChange */
function spoilerBox(onChange) {
  const change = (/** @type {{target: HTMLInputElement}} */ { target }) => onChange(target.checked);
  return html`<label class="check">
    <input type="checkbox" @change=${change}>
    <span>${say("post.spoiler")}<small>${say("post.spoiler.about")}</small></span>
  </label>`;
}

/**
 * @param {string} path Where the server has the poster.
 * @param {Partial<Poster>} wording What the page would rather say.
 */
export async function offerPoster(path, wording = {}) {
  /** @type {Poster} */
  const poster = { ...(await getJson(path)), ...wording };
  const whole = await pictureOf(poster);
  const discreet = poster.spoils ? await pictureOf({ ...poster, estate: null }) : whole;
  const alt = `${poster.headline} ${poster.reason}`;
  const showEstate = (/** @type {boolean} */ isWanted) =>
    redrawDialog(dialog, offer(isWanted ? whole : discreet));
  /** @param {Picture} picture */
  function offer({ address, file }) {
    return html`<img class="poster-preview" src=${address} alt=${alt} width=${PIXELS} height=${PIXELS}>
      ${poster.spoils ? spoilerBox(showEstate) : nothing}
      <div class="dialog-actions poster-actions">
        ${pictureButtons(file)}
        ${poster.challenge ? challengeButton(poster.challenge) : nothing}
        ${poster.text ? textButton(poster.text) : nothing}
      </div>
      <p class="muted poster-tip">${say("post.long_press")}</p>`;
  }
  const dialog = showDialog(say("post.title"), offer(discreet));
}
