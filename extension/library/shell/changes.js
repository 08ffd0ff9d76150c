/** Changing the library, with a way back. */

import { request } from "../../common/api.js";
import { counted } from "../../common/dom.js";
import { attempt } from "./gate.js";
import { notify, whileWorking } from "./notices.js";

/** @type {() => unknown} */
let listener = () => {};

/** @param {() => unknown} refresh */
export function onChange(refresh) {
  listener = refresh;
}

/** How many changes have been made from this page. */
export let changeCount = 0;

/** Says that the library is no longer what the page shows. */
export function changed() {
  changeCount += 1;
  listener();
}

/** The batches that were undone from this page. @type {Set<number>} */
export const undone = new Set();

/**
 * Posts a change that the server keeps as one batch, and offers to undo it.
 * @param {string} path
 * @param {object} body
 * @param {(bookmarks: string) => string} describe Is given, say, "3 bookmarks".
 */
export async function applyChange(path, body, describe) {
  const { count, batch } = await whileWorking(request("POST", path, body));
  if (batch) notify(describe(counted(count, "bookmark")), { undo: () => undo(batch) });
  else notify("Nothing needed changing.");
  changed();
}

/** @param {number} batch */
export function undo(batch) {
  return attempt(async () => {
    const { count } = await whileWorking(request("POST", `/api/batches/${batch}/undo/`, {}));
    undone.add(batch);
    notify(`Undone for ${counted(count, "bookmark")}.`);
    changed();
  });
}
