/** What was typed for a page, kept until the server has it. */

import { storage, storedUnder } from "../common/platform.js";
import { DRAFT, OUTBOX, PRIVATE_DRAFT } from "../common/stored-saves.js";

/**
 * Only what the person changed, so that it can be laid over a bookmark that arrives later.
 * @typedef {object} Edits
 * @property {string[]} added
 * @property {string[]} removed
 * @property {string} typing What is in the tag field and not yet a tag.
 * @property {string} [title]
 * @property {string} [notes]
 * @property {boolean} [notesSeen] The note was written with the saved one in view.
 * @property {boolean} [unread]
 * @property {boolean} [private]
 * @property {string} [folderId]
 */

const KEPT_MS = 7 * 24 * 3600 * 1000;

/** @param {{url: string, isPrivate: boolean}} target */
export function draftOf({ url, isPrivate }) {
  const store = isPrivate ? (globalThis.chrome?.storage?.session ?? storage) : storage;
  const key = (isPrivate ? PRIVATE_DRAFT : DRAFT) + url;
  return {
    /** @returns {Promise<Edits | undefined>} */
    read: async () => /** @type {Record<string, any>} */ (await store.get(key))[key]?.edits,
    /** @param {Edits} edits */
    write: (edits) => store.set({ [key]: { edits, at: Date.now() } }),
    discard: () => store.remove(key),
  };
}

export async function discardOldDrafts() {
  const old = (await storedUnder(DRAFT)).filter(([, { at }]) => Date.now() - at > KEPT_MS);
  if (old.length) await storage.remove(old.map(([key]) => key));
}

/**
 * The latest save of this page that is still in the outbox.
 * @param {string} url
 * @returns {Promise<import("./form.js").Saved | undefined>}
 */
export async function waitingSave(url) {
  const entry = (await storedUnder(OUTBOX)).findLast(([, { save }]) => save?.url === url);
  return entry && { ...entry[1].save, waiting: true };
}
