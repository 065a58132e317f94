/**
 * Sets the loading page's language and theme before it is first drawn, and turns away a browser
 * that is too old. It is a plain script, so that such a browser can still read it.
 */

(() => {
  const page = document.documentElement;
  const folder = new URL(".", location.href).pathname;

  /** @returns {{language?: string, theme?: string}} */
  function lastLook() {
    try {
      return JSON.parse(localStorage.getItem(`burgundy.pocket${folder}look`) || "{}");
    } catch {
      return {};
    }
  }

  const look = lastLook();
  const wishes = [new URLSearchParams(location.search).get("lang"), look.language];
  const wish = wishes.concat(navigator.languages).find((code) => /^(en|zh)\b/i.test(code || ""));
  const isChinese = /^zh/i.test(wish || "");
  page.lang = isChinese ? "zh-Hant-TW" : "en";
  page.dataset.theme = look.theme || "auto";
  document.title = page.getAttribute(isChinese ? "data-name-zh" : "data-name-en") || "";

  const manifest = document.createElement("link");
  manifest.rel = "manifest";
  manifest.href = `manifest-${isChinese ? "zh-TW" : "en"}.json`;
  document.head.append(manifest);

  // The smallest module that has a vector type, which Safari learned in version 16.4.
  const USES_VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  const canRun = window.WebAssembly && WebAssembly.validate(new Uint8Array(USES_VECTORS));
  if (canRun) return;
  page.dataset.panel = "old-browser";
  document.addEventListener("DOMContentLoaded", () => {
    for (const panel of document.querySelectorAll("[data-panel-name]")) {
      panel.toggleAttribute("hidden", panel.getAttribute("data-panel-name") !== "old-browser");
    }
  });
})();
