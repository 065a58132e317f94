/** The page that stays: it installs the game, starts Python once, and stores what Python writes. */

import { Application } from "./application.js";
import {
  askToKeepGames,
  checkBrowser,
  explainHomeScreen,
  offerInstalling,
  startServiceWorker,
} from "./device.js";
import { Pages } from "./pages.js";
import { addressOf, firstPlace, isTable } from "./places.js";
import { Relay } from "./relay.js";
import { Saves } from "./saves.js";
import { onAction, pressed, showPanel, showTrouble, Trouble } from "./screen.js";
import { settleOnBuild, tryAnotherBuild, watchForUpdates } from "./updates.js";

class Shell {
  #saves = new Saves(() => this.stop(new Trouble("elsewhere")));
  #application = new Application((changes) => this.#store(changes));
  #pages = new Pages(this.#application.connect);
  #relay = new Relay(this.#application, this.#saves);

  /** @param {string} place */
  async run(place) {
    const application = this.#application;
    window.addEventListener("pagehide", () => this.#leave());
    const { files, preview } = await this.#saves.take();
    application.start(files);
    this.#relay.preview = preview;
    Reflect.set(window, "pocket", { adopt: (/** @type {Window} */ page) => this.#adopt(page) });
    document.addEventListener("visibilitychange", () => this.#renewPreview());
    // A browser gives a request only so long, and a slow phone may need longer to start.
    if (preview?.url !== addressOf(place)) await application.started;
    await Promise.race([this.#pages.open(place), application.failure]);
    if (!application.isRunning) return;
    this.#showGame();
    await application.started;
    document.documentElement.toggleAttribute("data-ready", true);
    askToKeepGames();
    watchForUpdates();
    await application.failure;
  }

  /** @param {unknown} trouble */
  async stop(trouble) {
    const { hasStarted } = this.#application;
    this.#application.stop();
    this.#pages.close();
    showTrouble(trouble);
    const isBroken = !(trouble instanceof Trouble) || trouble.panel === "failed";
    if (isBroken && !hasStarted) await tryAnotherBuild();
  }

  /** The browser may keep this page for Back. Nothing unstored has been shown, so all can go. */
  #leave() {
    this.#application.stop();
    this.#saves.close();
  }

  /** @param {Window} page */
  #adopt(page) {
    this.#renewPreview();
    return this.#pages.adopt(page);
  }

  #renewPreview() {
    this.#relay.renewPreview(() => this.#pages.openGame);
  }

  #showGame() {
    showPanel("game");
    this.#pages.focus();
  }

  /**
   * What cannot be stored is not shown. It is held, so that the player can make room and go on.
   * @param {import("../types.js").Change[]} changes
   */
  async #store(changes) {
    this.#renewPreview();
    try {
      await this.#saves.write(changes);
    } catch (trouble) {
      const mayPass = trouble instanceof Trouble && ["full", "refused"].includes(trouble.panel);
      if (!mayPass || !this.#application.hasStarted) throw trouble;
      showPanel(`unsaved-${trouble.panel}`, trouble.message);
      await pressed("save-again");
      this.#showGame();
      await this.#store(changes);
    }
  }
}

async function launch() {
  checkBrowser();
  await explainHomeScreen();
  const place = firstPlace();
  await startServiceWorker();
  await settleOnBuild(!isTable(place));
  showPanel("starting");
  const shell = new Shell();
  await shell.run(place).catch((trouble) => shell.stop(trouble));
}

onAction("reload", () => location.reload());
// A page that Back brings out of the browser's memory may have missed another window's moves.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
offerInstalling();
launch().catch(showTrouble);
