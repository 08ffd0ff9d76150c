/** Writing a save into the browser's own bookmarks. */

import { copiesOf, FIREFOX_TAGS, firefoxTagFolders } from "../common/browser-bookmarks.js";
import { tagKey } from "../common/vocabulary.js";

const OWN_WRITE_MS = 5000;

/** The browser's events don't say who made a bookmark. @type {Set<string>} */
const ownWrites = new Set();

/**
 * Whether we made the bookmark that the browser has just announced.
 * @param {string} url
 */
export const takeOwnWrite = (url) => ownWrites.delete(url);

/**
 * Makes the browser's bookmark, or renames and moves the one it has.
 * @param {import("../common/messages.js").SaveOrder} order
 * @returns {Promise<string>} The address as the browser writes it.
 */
export async function mirror({ bookmark, folderId, move }) {
  const { title, replace } = bookmark;
  const url = new URL(bookmark.url).href;
  const copies = await copiesOf(url);
  if (copies.length) {
    const [{ id, title: oldTitle }] = copies;
    const inPlace = copies.some(({ parentId }) => parentId === folderId);
    if (move && !inPlace) await chrome.bookmarks.move(id, { parentId: folderId });
    if (replace && title !== oldTitle) await chrome.bookmarks.update(id, { title });
    return url;
  }
  ownWrites.add(url);
  try {
    await chrome.bookmarks.create({ url, title, parentId: folderId });
  } finally {
    setTimeout(() => ownWrites.delete(url), OWN_WRITE_MS);
  }
  return url;
}

/** @param {import("../common/types.js").Save} bookmark */
export async function writeFirefoxTags({ url, tag_names, removed_tags = [] }) {
  const folders = await firefoxTagFolders();
  const [copy] = await copiesOf(url);
  if (!folders || !copy) return;
  const byKey = new Map(folders.map((folder) => [tagKey(folder.title), folder]));
  /** @param {string} tag */
  const entryUnder = (tag) => byKey.get(tagKey(tag))?.children?.find((n) => n.url === copy.url);

  for (const title of tag_names.filter((tag) => !entryUnder(tag))) {
    const folder =
      byKey.get(tagKey(title)) ??
      (await chrome.bookmarks.create({ parentId: FIREFOX_TAGS, title }));
    await chrome.bookmarks.create({ parentId: folder.id, url });
  }
  for (const entry of removed_tags.map(entryUnder)) {
    if (entry) await chrome.bookmarks.remove(entry.id);
  }
}
