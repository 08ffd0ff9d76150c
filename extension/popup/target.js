/** Which page the form is for: the active tab, what a menu or the star names, or a bookmarklet's. */

import { takeHandover } from "../common/handover.js";
import { inExtension } from "../common/platform.js";
import { readPage } from "./read-page.js";

/**
 * @typedef {object} Target
 * @property {string} url
 * @property {string} title
 * @property {string} selection
 * @property {boolean} isPrivate
 * @property {boolean} starred The browser's star has saved it already.
 * @property {Promise<Partial<import("../common/types.js").Page>>} details
 */

/** The form has a window or tab of its own, and its address names the page. */
export const isWindowed = !inExtension || location.hash.length > 1;

/** Script addresses and the browser's own pages can't be saved. @param {string} url */
export const canBookmark = (url) => /^(?:https?|ftp|file):/i.test(url) && URL.canParse(url);

/**
 * The page behind Firefox's reader view.
 * @param {string} url
 */
export function originalUrl(url) {
  return url.startsWith("about:reader?") ? (new URL(url).searchParams.get("url") ?? url) : url;
}

/** @returns {Promise<Target>} */
export async function findTarget() {
  if (isWindowed) {
    const given = new URLSearchParams(location.hash.slice(1));
    return {
      url: given.get("url") ?? "",
      title: given.get("title") ?? "",
      selection: given.get("selection") ?? "",
      isPrivate: given.has("private"),
      starred: false,
      details: Promise.resolve({}),
    };
  }
  const [[tab], offered] = await Promise.all([
    chrome.tabs.query({ active: true, currentWindow: true }),
    takeHandover(),
  ]);
  const handover = offered?.tabId === tab.id ? offered : undefined;
  const url = originalUrl(handover?.url ?? tab.url ?? "");
  const readable = tab.id !== undefined && url === tab.url && canBookmark(url);
  // Remove in the star's dialog closes it too, and can be noticed an instant late.
  if (handover?.bookmarkId) chrome.bookmarks.get(handover.bookmarkId).catch(() => window.close());
  clearReminder(tab.id);
  return {
    url,
    title: handover?.title ?? tab.title ?? "",
    selection: handover?.selection ?? "",
    isPrivate: tab.incognito,
    starred: handover?.from === "star",
    details: readable ? readPage(tab.id ?? -1) : Promise.resolve({}),
  };
}

/**
 * Takes the star's "tag" badge off. Null, unlike an empty text, lets the outbox's count show.
 * @param {number | undefined} tabId
 */
function clearReminder(tabId) {
  chrome.action.setBadgeText({ tabId, text: /** @type {any} */ (null) });
}
