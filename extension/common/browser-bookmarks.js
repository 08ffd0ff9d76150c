/** Reading the browser's own bookmarks. Only for the extension. */

import { inFirefoxExtension } from "./platform.js";

/**
 * @typedef {chrome.bookmarks.BookmarkTreeNode & {type?: string}} BookmarkNode
 * @typedef {{id: string, path: string[], isDefault: boolean}} BrowserFolder
 * @typedef {{id: string, url: string, title: string, folder: BrowserFolder, added: number | null}} BrowserBookmark
 */

/** Firefox keeps each tag as a hidden folder under this one. The id is not documented. */
export const FIREFOX_TAGS = "tags________";

/** Every folder and bookmark, in the browser's order. */
export async function readTree() {
  /** @type {BrowserFolder[]} */
  const folders = [];
  /** @type {BrowserBookmark[]} */
  const bookmarks = [];

  /**
   * @param {BookmarkNode} node
   * @param {string[]} path
   */
  function visit(node, path) {
    const isDefault = node.folderType === "other" || node.id === "unfiled_____";
    const folder = { id: node.id, path, isDefault };
    if (!node.unmodifiable) folders.push(folder);
    for (const child of /** @type {BookmarkNode[]} */ (node.children ?? [])) {
      const { id, url, title, dateAdded } = child;
      // `place:` addresses are Firefox's saved searches, not pages.
      if (child.type === "separator" || url?.startsWith("place:")) continue;
      const added = dateAdded ? Math.floor(dateAdded / 1000) : null;
      if (url) bookmarks.push({ id, url, title, folder, added });
      else visit(child, [...path, title]);
    }
  }

  const [root] = await chrome.bookmarks.getTree();
  for (const top of root.children ?? []) visit(top, [top.title]);
  return { folders, bookmarks };
}

/**
 * The browser's bookmarks of exactly this address.
 * @param {string} url
 */
export function copiesOf(url) {
  return chrome.bookmarks.search({ url }).catch(() => []);
}

/** Firefox's tags, each a folder of the addresses that have it. Null where they can't be read. */
export async function firefoxTagFolders() {
  if (!inFirefoxExtension) return null;
  const found = await chrome.bookmarks.getSubTree(FIREFOX_TAGS).catch(() => null);
  return found && (found[0].children ?? []);
}
