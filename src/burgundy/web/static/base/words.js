/** The page's wording, in the language that the server chose. */

import { pageData } from "./dom.js";

const HAN = /[\u4e00-\u9fff]/;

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
  return text.replace(/( ?)\{(\w+)\}( ?)/g, (found, before, name, after, start) => {
    const value = String(params[name] ?? `{${name}}`);
    const left = spaceBetween(text[start - 1], before, value[0]);
    return left + value + spaceBetween(value.slice(-1), after, text[start + found.length]);
  });
}

/**
 * Chinese puts a space beside a Latin name, but none between two of its own characters.
 * @param {string | undefined} left
 * @param {string} space
 * @param {string | undefined} right
 */
function spaceBetween(left, space, right) {
  return HAN.test(left ?? "") && HAN.test(right ?? "") ? "" : space;
}
