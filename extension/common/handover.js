/** How the background tells the popup what to save, since a popup is opened without arguments. */

/**
 * @typedef {object} Handover
 * @property {number | undefined} tabId
 * @property {"star" | "page" | "link"} from
 * @property {string} url
 * @property {string} title
 * @property {string} [selection]
 * @property {string} [bookmarkId] The star's bookmark.
 */

const VALID_MS = 20_000;

/** @param {Handover} handover */
export function handOver(handover) {
  return chrome.storage.session.set({ handover: { ...handover, until: Date.now() + VALID_MS } });
}

export const withdraw = () => chrome.storage.session.remove("handover");

/** @returns {Promise<Handover | undefined>} */
export async function takeHandover() {
  /** @type {{handover?: Handover & {until: number}}} */
  const { handover } = await chrome.storage.session.get("handover");
  if (!handover) return undefined;
  withdraw();
  return handover.until > Date.now() ? handover : undefined;
}

/**
 * Opens the form in a small window of its own.
 * @param {Record<string, string>} fields `url`, and perhaps `title`, `selection` and `private`.
 */
export function openFormWindow(fields) {
  const url = chrome.runtime.getURL(`extension/popup/popup.html#${new URLSearchParams(fields)}`);
  return chrome.windows.create({ url, type: "popup", width: 420, height: 640 });
}

/** @param {number | undefined} windowId */
export function openTabsPage(windowId) {
  return chrome.tabs.create({
    url: chrome.runtime.getURL(`extension/popup/tabs.html#${windowId}`),
  });
}
