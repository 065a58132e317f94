/** My games as a file: saving it, and merging one. */

import { icon } from "../art/card.js";
import { attempt, onFile } from "../base/actions.js";
import { today } from "../base/days.js";
import { showDialog } from "../base/dialog.js";
import { find } from "../base/dom.js";
import { request } from "../base/fetch.js";
import { html, nothing } from "../base/html.js";
import { changeSettings } from "../base/settings.js";
import { saveFile } from "../base/share.js";
import { recall } from "../base/storage.js";
import { say } from "../base/words.js";

const ROUTE = "/web/games-file";
/** Every game in the file is replayed, and a phone may have thousands. */
const PATIENCE_MS = 600_000;

const saveButton = find("#save-games", HTMLButtonElement);
const news = find("#games-news", HTMLElement);
const problem = find("#games-problem", HTMLElement);

/** Only those that the player has changed. */
const deviceSettings = () => recall("settings", {});

/** @param {() => Promise<string>} work It gives what to say afterwards. */
async function report(work) {
  const tell = async () => {
    problem.replaceChildren();
    news.textContent = say("pages.file.working");
    news.textContent = await work();
  };
  await attempt(saveButton, tell, (error) => {
    news.replaceChildren();
    problem.textContent = error.message;
  });
}

/** A phone opens its share sheet only straight after a tap, so the file is offered once it is here. */
async function save() {
  const { file, left_out: leftOut } = await request("GET", ROUTE, undefined, PATIENCE_MS);
  const text = JSON.stringify({ ...file, device_settings: deviceSettings() }, null, 1);
  const count = file.games.length + file.pad_games.length;
  const remark = html`<p class="muted">${say("pages.file.left_out", { count: leftOut })}</p>`;
  const dialog = showDialog(
    say("pages.file.title"),
    html`<p>${say("pages.file.ready", { count })}</p>
      ${leftOut > 0 ? remark : nothing}
      <button type="button" class="button primary" id="keep-games" @click=${keep}>
        ${icon("ui-download")}${say("pages.file.keep")}
      </button>`,
  );
  function keep() {
    saveFile(new File([text], `burgundy-games-${today()}.txt`, { type: "text/plain" }));
    dialog.close();
  }
  return "";
}

/** @param {Blob} content */
async function merge(content) {
  const merged = await request("POST", ROUTE, content, PATIENCE_MS);
  const { added, known, device_settings: theirs } = merged;
  changeSettings({ ...theirs, ...deviceSettings() });
  const told = say("pages.file.added", { count: added });
  return known ? `${told} ${say("pages.file.known", { count: known })}` : told;
}

saveButton.addEventListener("click", () => report(save));
onFile(find("#games-picker", HTMLInputElement), (content) => report(() => merge(content)));
