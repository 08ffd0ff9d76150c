/** The one way in which the extension saves and removes. */

import { request } from "../common/api.js";
import { copiesOf } from "../common/browser-bookmarks.js";
import { getOptions } from "../common/options.js";
import { storage } from "../common/platform.js";
import { REFUSED } from "../common/stored-saves.js";
import { link } from "./catch-up.js";
import { mirror, writeFirefoxTags } from "./mirror.js";
import { enqueue, flush } from "./outbox.js";

/** How long a page waits for a slow server before it says that the save is queued. */
const PATIENCE_MS = 3000;

/** @param {import("../common/types.js").Save[]} bookmarks */
export function queueSaves(bookmarks) {
  const saved_at = new Date().toISOString();
  return enqueue(
    bookmarks.map((bookmark) => ({
      save: { saved_at, ...bookmark, is_archived: false, request_id: crypto.randomUUID() },
    })),
  );
}

/** @param {import("../common/messages.js").SaveOrder[]} orders */
async function saveInBrowser(orders) {
  const options = await getOptions();
  const urls = [];
  for (const order of orders) {
    try {
      if (options.mirror) urls.push(await mirror(order));
      if (options.firefoxTags) await writeFirefoxTags(order.bookmark);
    } catch (error) {
      // A policy can forbid editing bookmarks. The save to Folktag stands.
      console.warn("The browser refused a bookmark.", error);
    }
  }
  if (urls.length) await link(urls);
}

/**
 * Throws the server's reason if it refuses a save while the page still waits.
 * @type {import("../common/messages.js").Orders["save"]}
 */
export async function save(orders) {
  const keys = await queueSaves(orders.map(({ bookmark }) => bookmark));
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([flush(), patience]);
  const refusals = await storage.get(keys.map((key) => REFUSED + key));
  await saveInBrowser(orders.filter((_, i) => !refusals[REFUSED + keys[i]]));
  flush();
  const [refusal] = Object.values(refusals);
  if (refusal) {
    await storage.remove(Object.keys(refusals));
    throw new Error(refusal.reason);
  }
  return Object.keys(await storage.get(keys)).length ? "queued" : "saved";
}

/** @type {import("../common/messages.js").Orders["remove"]} */
export async function remove({ id, url }) {
  await request("DELETE", `/api/bookmarks/${id}/`);
  if (!(await getOptions()).mirror) return;
  for (const copy of await copiesOf(url)) await chrome.bookmarks.remove(copy.id);
}
