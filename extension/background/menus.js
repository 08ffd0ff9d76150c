/** The context menus, and the commands that can be given shortcuts. */

import { handOver, openFormWindow, openTabsPage, withdraw } from "../common/handover.js";
import { runInPage } from "../common/in-page.js";
import { libraryUrl } from "../common/platform.js";

/** @type {chrome.contextMenus.CreateProperties[]} */
const ITEMS = [
  { id: "page", title: "Save page to Folktag", contexts: ["page"] },
  { id: "link", title: "Save link to Folktag", contexts: ["link"] },
  { id: "selection", title: "Save to Folktag with this as the note", contexts: ["selection"] },
  { id: "save-tabs", title: "Save all tabs of this window…", contexts: ["action"] },
  { id: "open-library", title: "Open the library", contexts: ["action"] },
];

export async function createMenus() {
  await navigator.locks.request("menus", async () => {
    await chrome.contextMenus.removeAll();
    for (const item of ITEMS) chrome.contextMenus.create(item);
  });
}

/**
 * Runs in the page. Chrome's menu, unlike Firefox's, doesn't give a link's text.
 * @param {string} url
 */
function textOfLink(url) {
  const links = [...document.links].filter((link) => link.href === url);
  const clicked = links.find((link) => link === document.activeElement);
  return (clicked ?? links.find((link) => link.innerText.trim()))?.innerText.trim() ?? "";
}

/**
 * @param {chrome.contextMenus.OnClickData & {linkText?: string}} info
 * @param {number} tabId
 */
async function linkTitle({ linkText, linkUrl = "", frameId = 0 }, tabId) {
  return linkText ?? (await runInPage({ tabId, frameIds: [frameId] }, textOfLink, linkUrl)) ?? "";
}

/**
 * @param {chrome.contextMenus.OnClickData} info
 * @param {chrome.tabs.Tab} tab
 */
async function saveFromMenu(info, tab) {
  const link = info.menuItemId === "link" && info.linkUrl;
  const page = {
    url: link || tab.url || info.pageUrl || "",
    title: link ? await linkTitle(info, tab.id ?? -1) : (tab.title ?? ""),
    selection: info.menuItemId === "selection" ? (info.selectionText ?? "") : "",
  };
  await handOver({ ...page, tabId: tab.id, from: link ? "link" : "page" });
  try {
    await chrome.action.openPopup();
  } catch {
    // An app or pop-up window has no toolbar.
    await withdraw();
    await openFormWindow({ ...page, ...(tab.incognito && { private: "1" }) });
  }
}

/**
 * @param {string | number} command
 * @param {chrome.tabs.Tab} [tab]
 */
function run(command, tab) {
  if (command === "save-tabs") openTabsPage(tab?.windowId);
  if (command === "open-library") chrome.tabs.create({ url: libraryUrl() });
}

export function listenToMenus() {
  chrome.commands.onCommand.addListener(run);
  chrome.contextMenus.onClicked.addListener((info, tab) => {
    const saves = ["page", "link", "selection"].includes(String(info.menuItemId));
    if (saves && tab) saveFromMenu(info, tab);
    else run(info.menuItemId, tab);
  });
}
