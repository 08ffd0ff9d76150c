/** Reading the browser's own bookmarks. Only for the extension. */

import { inFirefoxExtension } from "./platform.js";

/**
 * @typedef {chrome.bookmarks.BookmarkTreeNode & {type?: string}} BookmarkNode
 * @typedef {{id: string, path: string[], isDefault: boolean}} BrowserFolder
 * @typedef {{node: BookmarkNode, folder: BrowserFolder}} BrowserBookmark
 */

/** Firefox keeps each tag as a hidden folder under this one. The id is not documented. */
export const FIREFOX_TAGS = "tags________";

const FEW = 100;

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
      // `place:` addresses are Firefox's saved searches, not pages.
      if (child.type === "separator" || child.url?.startsWith("place:")) continue;
      if (child.url) bookmarks.push({ node: child, folder });
      else visit(child, [...path, child.title]);
    }
  }

  const [root] = await chrome.bookmarks.getTree();
  for (const top of root.children ?? []) visit(top, [top.title]);
  // Without room for the copy, the tree is read each time.
  chrome.storage.session.set({ folders }).catch(() => {});
  return { folders, bookmarks };
}

/**
 * Reading a large tree stalls the whole browser, so the folders are remembered until one changes.
 * @returns {Promise<BrowserFolder[]>}
 */
export async function readFolders() {
  /** @type {{folders?: BrowserFolder[]}} */
  const { folders } = await chrome.storage.session.get("folders");
  return folders ?? (await readTree()).folders;
}

export const forgetFolders = () => chrome.storage.session.remove("folders");

/**
 * The bookmarks of these addresses. A few are looked up without reading the tree.
 * @param {string[]} urls
 * @returns {Promise<BrowserBookmark[]>}
 */
export async function readBookmarksOf(urls) {
  if (urls.length <= FEW) {
    const [folders, copies] = await Promise.all([readFolders(), Promise.all(urls.map(copiesOf))]);
    const byId = new Map(folders.map((folder) => [folder.id, folder]));
    const nodes = copies.flat();
    const placed = nodes.flatMap((node) => {
      const folder = byId.get(node.parentId ?? "");
      return folder ? [{ node, folder }] : [];
    });
    if (placed.length === nodes.length) return placed;
  }
  const wanted = new Set(urls);
  return (await readTree()).bookmarks.filter(({ node }) => wanted.has(node.url ?? ""));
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
