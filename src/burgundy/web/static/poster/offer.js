/** The dialog that offers a result to others: as a picture, as text, or as a challenge. */

import { iconButton } from "../base/buttons.js";
import { showDialog } from "../base/dialog.js";
import { element } from "../base/dom.js";
import { getJson } from "../base/fetch.js";
import { isHomeScreenApp, offerText, saveFile, shareText } from "../base/share.js";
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
  const sheet = posterSheet(poster);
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

/** @param {() => File} shownFile */
function pictureButtons(shownFile) {
  const buttons = [
    navigator.canShare?.({ files: [shownFile()] }) &&
      iconButton("ui-share", say("post.send"), () => send(shownFile())),
    !isHomeScreenApp() && iconButton("ui-download", say("post.save"), () => saveFile(shownFile())),
  ].flatMap((button) => button || []);
  buttons[0]?.classList.add("primary");
  return buttons;
}

/** @param {Poster} poster */
function otherButtons({ challenge, text }) {
  const title = say("post.challenge");
  return [
    challenge &&
      iconButton("ui-flag", title, () =>
        offerText(title, challenge.about, challenge.message, CHALLENGE_ROWS),
      ),
    text && iconButton("ui-copy", say("post.as_text"), () => shareText(text)),
  ];
}

/** @param {(isTicked: boolean) => void} onChange */
function spoilerBox(onChange) {
  const box = element("input", { type: "checkbox" });
  box.addEventListener("change", () => onChange(box.checked));
  const warning = element("small", {}, say("post.spoiler.about"));
  const label = element("span", {}, say("post.spoiler"), warning);
  return element("label", { class: "check" }, box, label);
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
  let shown = discreet;
  const alt = `${poster.headline} ${poster.reason}`;
  const size = { width: PIXELS, height: PIXELS };
  const preview = element("img", { class: "poster-preview", src: shown.address, alt, ...size });
  const showEstate = (/** @type {boolean} */ isWanted) => {
    shown = isWanted ? whole : discreet;
    preview.src = shown.address;
  };
  showDialog(
    say("post.title"),
    preview,
    (poster.spoils && spoilerBox(showEstate)) || null,
    element(
      "div",
      { class: "dialog-actions poster-actions" },
      ...pictureButtons(() => shown.file),
      ...otherButtons(poster),
    ),
    element("p", { class: "muted poster-tip" }, say("post.long_press")),
  );
}
