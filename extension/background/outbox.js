/**
 * Changes wait here, on disk, until the server has them. They go in order. One that was delivered
 * but never acknowledged is sent again, and the server knows it by its `request_id`.
 */

import { isRefusal, messageOf, request } from "../common/api.js";
import { storage, storedUnder } from "../common/platform.js";
import { OUTBOX, REFUSED } from "../common/stored-saves.js";
import { browserImport } from "./snapshot.js";

/**
 * A save, the browser's bookmarks of some addresses as they were, or an order to send them all.
 * @typedef {{save: import("../common/types.js").Save} | {import: object} | {catchUp: true}} Entry
 */

const ALARM = "outbox";
const TIMEOUT_MS = 25_000;
const IMPORT_TIMEOUT_MS = 240_000;

let lastNumber = 0;
let turn = Promise.resolve();

/**
 * @param {Entry[]} entries
 * @returns {Promise<string[]>} Their keys.
 */
export async function enqueue(entries) {
  const keys = entries.map(() => OUTBOX + (lastNumber = Math.max(lastNumber + 1, Date.now())));
  await storage.set(Object.fromEntries(keys.map((key, i) => [key, entries[i]])));
  await chrome.alarms.create(ALARM, { periodInMinutes: 0.5 });
  return keys;
}

/** @param {Entry} entry */
async function deliver(entry) {
  if ("save" in entry) {
    return request("POST", "/api/bookmarks/", entry.save, AbortSignal.timeout(TIMEOUT_MS));
  }
  const body = "import" in entry ? entry.import : await browserImport();
  return request("POST", "/api/import/browser/", body, AbortSignal.timeout(IMPORT_TIMEOUT_MS));
}

async function deliverAll() {
  for (const [key, entry] of await storedUnder(OUTBOX)) {
    try {
      await deliver(entry);
    } catch (error) {
      if (!isRefusal(error)) break;
      const reason = messageOf(error);
      const title = entry.save?.title ?? "The browser’s bookmarks";
      await storage.set({ [REFUSED + key]: { title, reason, save: entry.save } });
    }
    await storage.remove(key);
  }
  await chrome.alarms.clear(ALARM);
  const left = await storedUnder(OUTBOX);
  if (left.length) await chrome.alarms.create(ALARM, { periodInMinutes: 0.5 });
  const saves = left.filter(([, entry]) => entry.save).length;
  await chrome.action.setBadgeBackgroundColor({ color: "#8a5200" });
  await chrome.action.setBadgeText({ text: saves ? String(saves) : "" });
}

/** Sends what waits, for as long as the server takes it. */
export function flush() {
  turn = turn.then(deliverAll, deliverAll);
  return turn;
}

export function retryWhenDue() {
  chrome.alarms.onAlarm.addListener(({ name }) => name === ALARM && flush());
  chrome.storage.local.onChanged.addListener(({ token, port }) => (token || port) && flush());
}
