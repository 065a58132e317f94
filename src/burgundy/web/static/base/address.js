/** Where the application's paths lead. It may be served under a sub-path. */

const ROOT = new URL("../..", import.meta.url).href;

/**
 * The whole address of one of the application's paths, such as `/history`.
 * @param {string} path
 */
export const addressOf = (path) => ROOT + path.slice(1);
