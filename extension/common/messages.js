/** Asking the background for work that must go on when the page that asked has closed. */

/**
 * @typedef {object} SaveOrder
 * @property {import("./types.js").Save} bookmark
 * @property {string} [folderId] The folder for a new bookmark in the browser.
 * @property {boolean} [move] The person chose that folder, so an existing bookmark goes there too.
 *
 * @typedef {object} Orders
 * @property {(orders: SaveOrder[]) => Promise<"saved" | "queued">} save
 * @property {(bookmark: {id: number, url: string}) => Promise<void>} remove
 * @property {() => Promise<import("./types.js").ImportSummary>} importBrowser
 * @property {() => Promise<void>} flush
 */

/**
 * @template {keyof Orders} Name
 * @param {Name} name
 * @param {Parameters<Orders[Name]>} values
 * @returns {Promise<Awaited<ReturnType<Orders[Name]>>>}
 */
export async function inBackground(name, ...values) {
  const answer = await chrome.runtime.sendMessage({ name, values });
  if ("error" in answer) throw new Error(answer.error);
  return answer.result;
}

/** @param {Orders} handlers */
export function takeOrders(handlers) {
  chrome.runtime.onMessage.addListener(({ name, values }, _sender, respond) => {
    /** @type {(...values: any[]) => Promise<unknown>} */
    const handler = handlers[/** @type {keyof Orders} */ (name)];
    handler(...values).then(
      (result) => respond({ result }),
      (error) => respond({ error: error.message }),
    );
    return true;
  });
}
