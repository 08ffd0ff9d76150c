/** The browser's own star and Ctrl+D: save, and bring up the suggestions. */

import { isWeb } from "../common/dom.js";
import { handOver, withdraw } from "../common/handover.js";
import { getOptions } from "../common/options.js";
import { storage, storedUnder } from "../common/platform.js";
import { STARRED } from "../common/stored-saves.js";
import { link, noteChange } from "./catch-up.js";
import { takeOwnWrite } from "./mirror.js";
import { flush } from "./outbox.js";
import { queueSaves } from "./saving.js";

/** A bookmark older than this came by sync or import. */
const FRESH_MS = 5000;
/** Two bookmarks closer together than this were not made by hand. */
const BURST_MS = 300;
const RETRY_MS = 250;
const DIALOG_MS = 120_000;

let importing = false;
let created = 0;
let lastCreation = -Infinity;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} id */
const nodeOf = async (id) => (await chrome.bookmarks.get(id).catch(() => [])).at(0);

async function activeTab() {
  return (await chrome.tabs.query({ active: true, lastFocusedWindow: true })).at(0);
}

/**
 * Saves the bookmark as the dialog left it, unless the person pressed Remove.
 * @param {string} id
 * @param {boolean} isPrivate
 */
async function saveStar(id, isPrivate) {
  const { url, title = "", dateAdded = Date.now() } = (await nodeOf(id)) ?? {};
  const saved_at = new Date(dateAdded).toISOString();
  if (url) await queueSaves([{ url, title, tag_names: [], saved_at, private: isPrivate }]);
  await storage.remove(STARRED + id);
  if (url) await link([url]);
  flush();
}

/**
 * The popup can't open while the browser's dialog is open, and no event says when that closes.
 * @param {string} id
 * @param {chrome.tabs.Tab} tab
 */
async function openAfterDialog(id, tab) {
  for (const deadline = Date.now() + DIALOG_MS; Date.now() < deadline; await pause(RETRY_MS)) {
    const stillHere = (await activeTab())?.id === tab.id;
    const { url, title = "" } = (await nodeOf(id)) ?? {};
    if (!url || !stillHere) break;
    await handOver({ tabId: tab.id, url, title, from: "star", bookmarkId: id });
    try {
      return await chrome.action.openPopup();
    } catch {
      // The person may have opened it themselves.
      if ((await chrome.runtime.getContexts({ contextTypes: ["POPUP"] })).length) return;
    }
  }
  await withdraw();
  if (!(await nodeOf(id))) return;
  // The tab may be closed.
  await chrome.action.setBadgeText({ tabId: tab.id, text: "tag" }).catch(() => {});
}

/**
 * @param {string} id
 * @param {chrome.bookmarks.BookmarkTreeNode} node
 */
async function onCreated(id, { url, dateAdded = 0 }) {
  // Folders don't count towards a burst: one made in the star's dialog comes with its bookmark.
  if (!url) return;
  const number = ++created;
  const afterQuiet = Date.now() - lastCreation > BURST_MS;
  const fresh = Date.now() - dateAdded < FRESH_MS;
  lastCreation = Date.now();
  if (takeOwnWrite(url)) return;
  if (importing || !afterQuiet || !fresh || !isWeb(url)) return noteChange(url);

  const [tab, options, { token }] = await Promise.all([
    activeTab(),
    getOptions(),
    storage.get("token"),
  ]);
  // Without a permission the tab's address is hidden, and the other signs must do.
  if (!token || !options.star || !tab || (tab.url && tab.url !== url)) return noteChange(url);
  await storage.set({ [STARRED + id]: id });
  await pause(BURST_MS);
  if (importing || created !== number) {
    await storage.remove(STARRED + id);
    return noteChange(url);
  }
  await openAfterDialog(id, tab);
  await saveStar(id, tab.incognito);
}

/** Saves the stars whose dialog was open when the browser closed. */
export async function finishInterruptedStars() {
  for (const [, id] of await storedUnder(STARRED)) await saveStar(id, false);
}

export function listenToStar() {
  chrome.bookmarks.onCreated.addListener(onCreated);
  // Firefox lacks these two.
  chrome.bookmarks.onImportBegan?.addListener(() => (importing = true));
  chrome.bookmarks.onImportEnded?.addListener(() => (importing = false));
}
