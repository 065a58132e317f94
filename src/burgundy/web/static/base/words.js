/** The page's wording, in the language that the server chose. */

import { pageData } from "./dom.js";

/** @type {{language: string, catalogue: Record<string, string | {one: string, other: string}>}} */
const words = pageData("words");

/** "en" or "zh-TW". */
export const language = words.language;

/**
 * The text of a key, with each `{name}` filled in. `count` chooses between singular and plural.
 * @param {string} key
 * @param {Record<string, string | number>} params
 */
export function say(key, params = {}) {
  const entry = words.catalogue[key];
  if (entry === undefined) {
    console.error(`No wording for ${key}`);
    return key;
  }
  const text = typeof entry === "string" ? entry : entry[params.count === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => String(params[name] ?? placeholder));
}
