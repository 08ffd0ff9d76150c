/** The few things that differ between the extension and a page that the server serves. */

export const inExtension = location.protocol.endsWith("-extension:");
export const inFirefoxExtension = location.protocol === "moz-extension:";
export const onMac = navigator.userAgent.includes("Macintosh");

/**
 * @typedef {object} Store
 * @property {(keys: string | string[] | null) => Promise<Record<string, any>>} get `null` is all.
 * @property {(values: Record<string, unknown>) => Promise<void>} set
 * @property {(keys: string | string[]) => Promise<void>} remove
 */

// Another program may have used this address before, so our keys carry our name.
const PREFIX = "folktag.";

/** @type {Store} */
const pageStorage = {
  async get(keys) {
    const present = Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    const wanted = keys === null ? present : present.filter((key) => [keys].flat().includes(key));
    return Object.fromEntries(
      wanted.map((key) => [key, JSON.parse(localStorage.getItem(PREFIX + key) ?? "null")]),
    );
  },
  async set(values) {
    for (const [key, value] of Object.entries(values)) {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
    }
  },
  async remove(keys) {
    for (const key of [keys].flat()) localStorage.removeItem(PREFIX + key);
  },
};

/** Values that outlive the browser. @type {Store} */
export const storage = inExtension ? chrome.storage.local : pageStorage;

/**
 * The stored entries whose keys begin with `prefix`, in the order of their keys.
 * @param {string} prefix
 * @param {Store} [store]
 * @returns {Promise<[string, any][]>}
 */
export async function storedUnder(prefix, store = storage) {
  return Object.entries(await store.get(null))
    .filter(([key]) => key.startsWith(prefix))
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** @param {string} [fragment] `settings`, or `q=` and an encoded search. */
export function libraryUrl(fragment = "") {
  return new URL(`/extension/library/library.html${fragment && "#"}${fragment}`, location.href)
    .href;
}

/** What the list of paired browsers calls this one. */
export function clientName() {
  // Edge and Opera also call themselves Chrome, and Chrome also calls itself Safari.
  const marks = { "Firefox/": "Firefox", "Edg/": "Edge", "OPR/": "Opera", "Chrome/": "Chrome" };
  const found = Object.entries(marks).find(([mark]) => navigator.userAgent.includes(mark));
  return `${found?.[1] ?? "Safari"} ${inExtension ? "extension" : "page"}`;
}
