/** The browser's bookmarks in the form that `POST /api/import/browser/` takes. */

import { firefoxTagFolders, readTree } from "../common/browser-bookmarks.js";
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
  const [tree, tags] = await Promise.all([readTree(), tagsByUrl()]);
  const undecided = new Set((await storedUnder(STARRED)).map(([, id]) => id));
  const wanted = urls && new Set(urls);
  const bookmarks = tree.bookmarks
    .filter(({ id, url }) => !undecided.has(id) && (!wanted || wanted.has(url)))
    .map(({ url, title, folder, added }) => ({
      url,
      title,
      added,
      folders: [folder.path],
      tags: tags.get(url) ?? [],
    }));
  return { source: await navigator.locks.request("source", storedSource), bookmarks, urls };
}
