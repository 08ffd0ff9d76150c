/** Options that belong to one browser. Those of the whole library are the server's settings. */

import { storage } from "./platform.js";

export const DEFAULTS = {
  port: 7380,
  /** A save also makes a bookmark in the browser. */
  mirror: true,
  /** The browser's own star saves to Folktag. */
  star: true,
  /** A save also writes Firefox's own tags. */
  firefoxTags: false,
  /** The browser's bookmarks were imported, and their changes follow. */
  catchUp: false,
  /** The popup still offers that import. */
  offerImport: true,
};

/** @typedef {typeof DEFAULTS} Options */

/** @returns {Promise<Options>} */
export async function getOptions() {
  return { ...DEFAULTS, ...(await storage.get(Object.keys(DEFAULTS))) };
}

/** @param {Partial<Options>} changes */
export function setOptions(changes) {
  return storage.set(changes);
}
