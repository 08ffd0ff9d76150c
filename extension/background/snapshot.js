/** The browser's bookmarks in the form that `POST /api/import/browser/` takes. */

import { firefoxTagFolders, readBookmarksOf, readTree } from "../common/browser-bookmarks.js";
import { storage, storedUnder } from "../common/platform.js";
import { STARRED } from "../common/stored-saves.js";

/** Tells this browser profile from the person's others. */
async function storedSource() {
  const { source = crypto.randomUUID() } = await storage.get("source");
  await storage.set({ source });
  return source;
}

async function tagsByUrl() {
  /** @type {Map<string | undefined, string[]>} */
  const tags = new Map();
  for (const { title, children = [] } of (await firefoxTagFolders()) ?? []) {
    for (const { url } of children) tags.set(url, [...(tags.get(url) ?? []), title]);
  }
  return tags;
}

/**
 * Leaves out a star whose dialog is open, since the person may yet press Remove.
 * @param {string[]} [urls] Only these addresses. One that the browser lacks counts as removed.
 */
export async function browserImport(urls) {
  const found = urls ? await readBookmarksOf(urls) : (await readTree()).bookmarks;
  const tags = await tagsByUrl();
  const undecided = new Set((await storedUnder(STARRED)).map(([, id]) => id));
  const bookmarks = found
    .filter(({ node }) => !undecided.has(node.id))
    .map(({ node: { url, title, dateAdded }, folder }) => ({
      url,
      title,
      added: dateAdded ? Math.floor(dateAdded / 1000) : null,
      folders: [folder.path],
      tags: tags.get(url) ?? [],
    }));
  return { source: await navigator.locks.request("source", storedSource), bookmarks, urls };
}
