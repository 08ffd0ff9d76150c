/** Requests to the paired server. Each throws one of the errors that this module exports. */

import { connect, send } from "./connection.js";
import { OfflineError } from "./errors.js";

export * from "./errors.js";

/**
 * @template T
 * @param {string} path
 * @param {RequestInit & {headers?: Record<string, string>}} init
 * @param {(response: Response) => Promise<T>} read
 */
async function authorised(path, init, read) {
  const { port, token } = await connect();
  const headers = { ...init.headers, Authorization: `Token ${token}` };
  const response = await send(port, path, { ...init, headers });
  try {
    return await read(response);
  } catch (error) {
    throw init.signal?.reason?.name === "AbortError" ? error : new OfflineError(port);
  }
}

/**
 * @param {Response} response
 * @returns {Promise<any>}
 */
async function json(response) {
  const text = await response.text();
  return text ? JSON.parse(text) : null;
}

/**
 * Half an emoji, as cutting a text can leave, is not valid in JSON that others must read.
 * @param {string} _key
 * @param {unknown} value
 */
const wellFormed = (_key, value) => (typeof value === "string" ? value.toWellFormed() : value);

/**
 * Sends JSON and returns the JSON answer, or null if it is empty.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path Such as `/api/tags/?limit=10`.
 * @param {unknown} [body]
 * @param {AbortSignal} [signal] Aborting rejects with the browser's `AbortError`.
 */
export function request(method, path, body, signal) {
  if (body === undefined) return authorised(path, { method, signal }, json);
  const headers = { "Content-Type": "application/json" };
  return authorised(
    path,
    { method, signal, headers, body: JSON.stringify(body, wellFormed) },
    json,
  );
}

/**
 * Posts a file as the raw body, and returns the JSON answer.
 * @param {string} path
 * @param {Blob} file
 */
export function upload(path, file) {
  const headers = { "Content-Type": "application/octet-stream" };
  return authorised(path, { method: "POST", headers, body: file }, json);
}

/** @param {string} path */
export function download(path) {
  return authorised(path, {}, (response) => response.blob());
}

/**
 * @param {import("./types.js").Page} page
 * @param {string[]} tags Those picked so far.
 * @returns {Promise<import("./types.js").Suggestion[]>}
 */
export async function suggestTags(page, tags) {
  return (await request("POST", "/api/suggest/", { ...page, tags })).suggestions;
}

/**
 * @param {string} url
 * @returns {Promise<import("./types.js").Bookmark | null>}
 */
export async function findBookmark(url) {
  return (await request("GET", `/api/bookmarks/check/?${new URLSearchParams({ url })}`)).bookmark;
}
