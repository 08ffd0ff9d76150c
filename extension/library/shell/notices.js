/** The message at the foot of the page that says what just happened. */

import { byId, el, fill } from "../../common/dom.js";
import { iconButton } from "./parts.js";

const WORKING_AFTER_MS = 500;
const SHOWN_MS = 6000;
const UNDO_SHOWN_MS = 30_000;

/**
 * A failure stays until it is dismissed or replaced.
 * @param {string} text
 * @param {{undo?: () => unknown, failure?: boolean}} [options]
 */
export function notify(text, { undo, failure } = {}) {
  const origin = document.activeElement;
  const dismiss = () => {
    const hadFocus = notice.contains(document.activeElement);
    notice.remove();
    if (hadFocus && origin instanceof HTMLElement) origin.focus({ preventScroll: true });
  };
  const takeBack = () => {
    dismiss();
    undo?.();
  };
  const notice = el(
    "div",
    { class: failure ? "notice failure" : "notice" },
    el("p", {}, text),
    undo &&
      el(
        "button",
        { type: "button", class: "undo", "aria-keyshortcuts": "Z", onclick: takeBack },
        "Undo",
      ),
    iconButton("close", "Dismiss", dismiss),
  );
  fill(byId("notices"), notice);

  const expire = () =>
    notice.matches(":hover, :focus-within") ? setTimeout(expire, SHOWN_MS) : notice.remove();
  if (!failure) setTimeout(expire, undo ? UNDO_SHOWN_MS : SHOWN_MS);
}

/**
 * Says that work is going on, once it has taken long enough to wonder.
 * @template Result
 * @param {Promise<Result>} work
 */
export function whileWorking(work) {
  const notice = el("div", { class: "notice working" }, "Working…");
  const timer = setTimeout(() => fill(byId("notices"), notice), WORKING_AFTER_MS);
  return work.finally(() => {
    clearTimeout(timer);
    notice.remove();
  });
}

export function clearNotice() {
  fill(byId("notices"));
}

/** Undoes the change whose notice is showing, and says whether there was one. */
export function undoNoticed() {
  const button = byId("notices").querySelector("button.undo");
  if (button instanceof HTMLElement) button.click();
  return !!button;
}
