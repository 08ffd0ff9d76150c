/** Single-key shortcuts. They never apply in a text field or a dialog. */

import { showShortcuts } from "./help.js";
import { undoNoticed } from "./notices.js";
import { go } from "./route.js";

/** @param {() => import("./route.js").View | undefined} currentView */
export function listenForKeys(currentView) {
  addEventListener("keydown", (event) => {
    const view = currentView();
    const typing = 'input:not([type="checkbox"], [type="radio"]), textarea, select';
    if (!view || event.defaultPrevented || document.querySelector("dialog, .locked")) return;
    if (event.target instanceof Element && event.target.matches(typing)) return;
    const plain = !event.altKey && !event.ctrlKey && !event.metaKey;
    // A held key may move through the list, but must not delete its way through it.
    if (event.repeat && !["j", "k", "ArrowDown", "ArrowUp"].includes(event.key)) return;
    const used = event.key === "z" ? undoNoticed() : plain && press(view, event.key);
    if (used) event.preventDefault();
  });
}

/**
 * @param {import("./route.js").View} view
 * @param {string} key
 */
function press(view, key) {
  if (key === "?") {
    showShortcuts();
  } else if (key === "/") {
    const search = view.element.querySelector('input[type="search"]');
    if (search instanceof HTMLInputElement) {
      search.focus();
      search.select();
    } else {
      go("bookmarks");
    }
  } else {
    return view.press?.(key) ?? false;
  }
  return true;
}
