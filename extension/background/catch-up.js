/** Tells the server what happens to the browser's own bookmarks. */

import { request } from "../common/api.js";
import { forgetFolders } from "../common/browser-bookmarks.js";
import { getOptions, setOptions } from "../common/options.js";
import { storage, storedUnder } from "../common/platform.js";
import { OUTBOX, STARRED } from "../common/stored-saves.js";
import { enqueue, flush } from "./outbox.js";
import { browserImport } from "./snapshot.js";

const QUIET_MS = 500;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** The addresses that changed, or null when the browser doesn't say. @type {Set<string> | null} */
let changed = new Set();

/**
 * The addresses that were saved to both Folktag and the browser. Until the person imports, the
 * server hears of no others.
 * @returns {Promise<string[]>}
 */
const linkedUrls = async () => (await storage.get("linked")).linked ?? [];

/**
 * Queues the browser's bookmarks of addresses that the person has just saved, so that the server
 * knows their folders, and can tell later that they are gone.
 * @param {string[]} urls
 */
export async function link(urls) {
  await navigator.locks.request("linked", async () => {
    if ((await getOptions()).catchUp) return;
    await storage.set({ linked: [...new Set([...(await linkedUrls()), ...urls])] });
  });
  await enqueue([{ import: await browserImport(urls) }]);
}

/** @param {Set<string> | null} urls */
async function report(urls) {
  if (!(await getOptions()).catchUp) {
    const linked = (await linkedUrls()).filter((url) => !urls || urls.has(url));
    if (linked.length) await enqueue([{ import: await browserImport(linked) }]);
  } else if (urls) {
    await enqueue([{ import: await browserImport([...urls]) }]);
  } else if (!(await storedUnder(OUTBOX)).at(-1)?.[1].catchUp) {
    await enqueue([{ catchUp: true }]);
  }
  await flush();
}

/** Brings in what changed while the extension wasn't running, and sends what waits. */
export const catchUpSoon = () => report(null);

/**
 * Reports a change once the browser has been quiet for a moment, so that a burst is one request.
 * @param {string} [url] Left out for a folder, or when the old address is unknown.
 */
export function noteChange(url) {
  if (url) changed?.add(url);
  else changed = null;
  clearTimeout(timer);
  timer = setTimeout(() => {
    report(changed);
    changed = new Set();
  }, QUIET_MS);
}

export async function importBrowser() {
  // Chrome stops a worker that waits 30 s for an answer, unless it calls the browser meanwhile.
  const keepAwake = setInterval(() => chrome.runtime.getPlatformInfo(), 10_000);
  try {
    await flush();
    const body = { ...(await browserImport()), everything: true };
    const summary = await request("POST", "/api/import/browser/", body);
    await setOptions({ catchUp: true, offerImport: false });
    return summary;
  } finally {
    clearInterval(keepAwake);
  }
}

/**
 * What is done in the star's dialog is part of that save. Remove there must archive nothing.
 * @param {string} id
 * @param {string} [url]
 */
async function onEdited(id, url) {
  if (!url) forgetFolders();
  if (!(await storage.get(STARRED + id))[STARRED + id]) noteChange(url);
}

export function followBrowser() {
  chrome.bookmarks.onCreated.addListener((_id, { url }) => url || forgetFolders());
  chrome.bookmarks.onRemoved.addListener((id, { node }) => onEdited(id, node.url));
  chrome.bookmarks.onChanged.addListener((id) => onEdited(id));
  chrome.bookmarks.onMoved.addListener(async (id) => {
    const [node] = await chrome.bookmarks.get(id).catch(() => []);
    await onEdited(id, node?.url);
  });
  chrome.storage.local.onChanged.addListener(({ catchUp }) => {
    if (catchUp?.newValue && !catchUp.oldValue) noteChange();
  });
}
