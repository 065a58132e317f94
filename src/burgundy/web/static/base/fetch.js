/** JSON requests to our own server. */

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
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers = {}) {
  const url = new URL(path, location.origin);
  url.searchParams.set("lang", language);
  const asJson = body !== undefined && !(body instanceof Blob);
  let response;
  let text;
  try {
    response = await fetch(url, {
      method,
      headers: asJson ? { "Content-Type": "application/json", ...headers } : headers,
      body: asJson ? JSON.stringify(body) : body,
      cache: "no-store",
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    text = await response.text();
  } catch {
    throw new RequestError(say("base.offline"), 0, null);
  }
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
