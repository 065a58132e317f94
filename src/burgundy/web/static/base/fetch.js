/** JSON requests to our own server. */

import { addressOf } from "./address.js";
import { language, say } from "./words.js";

const PATIENCE_MS = 20_000;

/** A refusal, or a lost connection. Its message is a sentence in the page's language. */
export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when the server could not be reached.
   * @param {any} body The whole answer, with `code` and `params`.
   */
  constructor(message, status, body) {
    super(message);
    this.status = status;
    this.body = body;
    /** @type {string} */
    this.code = body?.code ?? (status === 0 ? "offline" : "unknown");
    /** @type {Record<string, any>} */
    this.params = body?.params ?? {};
  }
}

/**
 * Send a request and give the JSON answer, or throw a RequestError.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] Sent as JSON; a Blob or File is sent as it is.
 * @param {number} [patienceMs] How long to wait for the answer.
 * @returns {Promise<any>}
 */
export async function request(method, path, body, patienceMs = PATIENCE_MS) {
  const asJson = body !== undefined && !(body instanceof Blob);
  let response;
  let text;
  try {
    response = await fetch(inLanguage(path), {
      method,
      headers: asJson ? { "Content-Type": "application/json" } : {},
      body: asJson ? JSON.stringify(body) : body,
      cache: "no-store",
      signal: AbortSignal.timeout?.(patienceMs),
    });
    text = await response.text();
  } catch {
    throw offline();
  }
  return answerOf(response, text);
}

/**
 * Post a request whose answer is a line of JSON at a time.
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} [signal] Hangs up, and so stops the work.
 * @returns {AsyncGenerator<any>}
 */
export async function* streamJson(path, body = {}, signal = undefined) {
  const lost = () => Promise.reject(offline());
  const response = await fetch(inLanguage(path), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  }).catch(lost);
  if (!response.ok) answerOf(response, await response.text().catch(lost));
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  while (reader) {
    const { done, value } = await reader.read().catch(lost);
    if (done) return;
    const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/**
 * What a download link leads to.
 * @param {string} address
 * @param {string} name Unless the server gives one.
 */
export async function getFile(address, name) {
  const lost = () => Promise.reject(offline());
  const response = await fetch(address).catch(lost);
  const content = await response.blob().catch(lost);
  if (!response.ok) answerOf(response, await content.text());
  const given = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "");
  return new File([content], given?.[1] ?? name, { type: content.type });
}

/** @param {string} path */
function inLanguage(path) {
  const url = new URL(addressOf(path));
  url.searchParams.set("lang", language);
  return url;
}

function offline() {
  return new RequestError(say("base.offline"), 0, null);
}

/**
 * The JSON of a good answer. A refusal is thrown.
 * @param {Response} response
 * @param {string} text
 */
function answerOf(response, text) {
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const answer = isJson && text ? JSON.parse(text) : null;
  if (response.ok) return answer;
  const message = answer?.message ?? say("base.failed", { status: response.status });
  throw new RequestError(message, response.status, answer);
}

/** @param {string} path */
export const getJson = (path) => request("GET", path);

/**
 * @param {string} path
 * @param {unknown} body
 */
export const postJson = (path, body = {}) => request("POST", path, body);
