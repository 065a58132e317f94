/** Parts of a page that go out of date, which are marked `data-renewed` and have an id. */

import { today } from "./days.js";
import { withPageFacts } from "./fetch.js";

const CHECK_MS = 15_000;

/** Load the page again, for the same player, and put in whatever has changed. */
export async function renew() {
  const address = withPageFacts(new URL(location.href));
  const response = await fetch(address, { cache: "no-store" }).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const focused = document.activeElement;
  const focusedGame = focused?.closest("[data-game]")?.getAttribute("data-game");
  for (const fresh of page.querySelectorAll("[data-renewed]")) {
    const old = document.getElementById(fresh.id);
    if (old && !old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  const successor =
    document.getElementById(focused?.id ?? "") ??
    document.querySelector(`[data-game="${focusedGame}"] ${focused?.localName}`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  document.title = page.title;
}

function renewUnlessInUse() {
  if (!(document.hidden || document.querySelector("dialog[open], [aria-busy]"))) renew();
}

/** For a page that depends on the date. Its first drawing had only the server's to go by. */
export function keepRenewed() {
  const shownDay = document.documentElement.dataset.today;
  if (!shownDay) return;
  if (shownDay !== today()) renew();
  document.addEventListener("visibilitychange", renewUnlessInUse);
  window.addEventListener("pageshow", (event) => event.persisted && renewUnlessInUse());
  setInterval(renewUnlessInUse, CHECK_MS);
}
