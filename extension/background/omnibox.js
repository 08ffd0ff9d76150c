/** Searching the library from the address bar, after the keyword `ft`. */

import { request } from "../common/api.js";
import { isWeb } from "../common/dom.js";
import { inFirefoxExtension, libraryUrl } from "../common/platform.js";

const SHOWN = 6;

/**
 * Chrome reads a description as XML, which also has no place for control characters.
 * @param {string} text
 */
function literal(text) {
  const line = text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
  return inFirefoxExtension ? line : line.replace(/[<>&"']/g, (c) => `&#${c.charCodeAt(0)};`);
}

/** @param {string} q */
async function search(q) {
  if ((await chrome.windows.getLastFocused()).incognito) return [];
  const query = new URLSearchParams({ q, limit: String(SHOWN) });
  /** @type {{results: import("../common/types.js").Bookmark[]}} */
  const { results } = await request("GET", `/api/bookmarks/?${query}`);
  return results
    .filter(({ url }) => isWeb(url))
    .map(({ url, title, tag_names }) => ({
      content: url,
      description: literal([title || url, ...tag_names.map((tag) => `#${tag}`)].join(" ")),
    }));
}

export function listenToOmnibox() {
  chrome.omnibox.setDefaultSuggestion({ description: "Search your Folktag library" });
  chrome.omnibox.onInputChanged.addListener((text, suggest) => {
    // Pressing Enter opens the library, which says what is wrong with the server.
    search(text).then(suggest, () => suggest([]));
  });
  chrome.omnibox.onInputEntered.addListener((text, disposition) => {
    const url = isWeb(text) ? text : libraryUrl(`q=${encodeURIComponent(text)}`);
    if (disposition === "currentTab") chrome.tabs.update({ url });
    else chrome.tabs.create({ url, active: disposition === "newForegroundTab" });
  });
}
