/** My games as a file: saving it, and adding one. */

import { icon } from "../art/card.js";
import { attemptInPlace, onFile } from "../base/actions.js";
import { button } from "../base/buttons.js";
import { today } from "../base/days.js";
import { showDialog } from "../base/dialog.js";
import { find } from "../base/dom.js";
import { followJob } from "../base/fetch.js";
import { html, nothing } from "../base/html.js";
import { changeSettings } from "../base/settings.js";
import { saveFile } from "../base/share.js";
import { recall } from "../base/storage.js";
import { say } from "../base/words.js";

/** @import {AddedGames, SavedGames, WhoIsWho} from "../types.js" */

const ROUTE = "/web/games-file";

const saveButton = find("#save-games", HTMLButtonElement);
const news = find("#games-news", HTMLElement);
const bar = find("#games-progress", HTMLProgressElement);

/** Only those that the player has changed. */
const deviceSettings = () => recall("settings", {});

/**
 * @param {string} path
 * @param {unknown} body
 */
async function follow(path, body) {
  news.textContent = say("pages.file.working");
  bar.removeAttribute("value");
  bar.hidden = false;
  try {
    return await followJob(path, (share) => bar.setAttribute("value", String(share)), { body });
  } finally {
    bar.hidden = true;
    news.replaceChildren();
  }
}

/** A phone opens its share sheet only straight after a tap, so the file is offered once it is here. */
async function save() {
  /** @type {SavedGames} */
  const { texts, games, left_out: leftOut } = await follow(`${ROUTE}/save`, deviceSettings());
  const remark = html`<p class="muted">${say("pages.file.left_out", { count: leftOut })}</p>`;
  const dialog = showDialog(
    say("pages.file.title"),
    html`<p>${say("pages.file.ready", { count: games })}</p>
      ${leftOut > 0 ? remark : nothing}
      ${texts.length > 1 ? texts.map(keepPart) : keepWhole()}`,
  );

  function keepWhole() {
    const keep = () => {
      keepFile(texts[0], today());
      dialog.close();
    };
    return html`<button type="button" class="button primary" id="keep-games" @click=${keep}>
      ${icon("ui-download")}${say("pages.file.keep")}
    </button>`;
  }
}

/**
 * @param {string} text
 * @param {number} index
 * @param {string[]} texts
 */
function keepPart(text, index, texts) {
  const label = say("pages.file.keep_part", { number: index + 1, count: texts.length });
  const action = () => keepFile(text, `${today()}-${index + 1}`);
  return button({ picture: "ui-download", look: "primary", label, action });
}

/**
 * @param {string} text
 * @param {string} name
 */
const keepFile = (text, name) =>
  saveFile(new File([text], `burgundy-games-${name}.txt`, { type: "text/plain" }));

/**
 * @param {Blob} content
 * @param {string} query The answer to who is who, once that was asked.
 */
async function add(content, query = "") {
  /** @type {AddedGames | WhoIsWho} */
  const answer = await follow(ROUTE + query, content);
  if ("question" in answer) return askWhoIsWho(answer, content);
  const { added, known, device_settings: theirs } = answer;
  changeSettings({ ...theirs, ...deviceSettings() });
  const told = say("pages.file.added", { count: added });
  news.textContent = known ? `${told} ${say("pages.file.known", { count: known })}` : told;
}

/**
 * @param {WhoIsWho} asked
 * @param {Blob} content
 */
function askWhoIsWho({ question, guesses }, content) {
  const answers = guesses.map(({ label, same }) => {
    const action = () => {
      dialog.close();
      return report(() => add(content, `?${new URLSearchParams({ same })}`));
    };
    return button({ label, action });
  });
  const dialog = showDialog(say("pages.file.merge"), html`<p>${question}</p>${answers}`);
}

/** @param {() => Promise<unknown>} work */
const report = (work) => attemptInPlace(saveButton, saveButton.closest("section"), work);

saveButton.addEventListener("click", () => report(save));
onFile(find("#games-picker", HTMLInputElement), (content) => report(() => add(content)));
