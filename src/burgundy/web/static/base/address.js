/** Where the application's paths lead. It may be served under a sub-path. */

const ROOT = new URL("../..", import.meta.url).href;
const page = document.documentElement;

/** The site's own path, such as `/games/`. Other sites may share its host. */
export const HOME_PATH = page.dataset.home ?? "/";

/** Whether other devices could ever reach these tables. In the pocket host they cannot. */
export const HAS_SERVER = !("inBrowser" in page.dataset);

/**
 * The whole address of one of the application's paths, such as `/history`.
 * @param {string} path
 */
export const addressOf = (path) => ROOT + path.slice(1);
