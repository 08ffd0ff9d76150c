/** Importing this browser's bookmarks in one click, with progress and a summary. */

import { readTree } from "./browser-bookmarks.js";
import { counted, el, fill } from "./dom.js";
import { messageOf } from "./errors.js";
import { inBackground } from "./messages.js";
import { getOptions } from "./options.js";
import { inFirefoxExtension } from "./platform.js";

/** @param {import("./types.js").ImportSummary} summary */
function summaryOf({ added, merged, unchanged, skipped, archived }) {
  const counts = {
    added,
    merged,
    unchanged,
    skipped: skipped.length,
    ...(archived && { archived }),
  };
  const parts = Object.entries(counts).map(([name, n]) => `${n.toLocaleString("en")} ${name}`);
  const reasons = skipped.map(({ place, reason }) => el("li", {}, `${place}: ${reason}`));
  return [
    el("p", {}, el("strong", {}, "Imported. "), `${parts.join(", ")}.`),
    reasons.length > 0 &&
      el("details", {}, el("summary", {}, "What was skipped"), el("ul", {}, reasons)),
  ];
}

/**
 * @param {object} [setup]
 * @param {() => unknown} [setup.onImported]
 * @param {() => unknown} [setup.onDeclined] If given, there is a button to decline.
 */
export function importView({ onImported, onDeclined } = {}) {
  const status = el("div", { class: "stack", role: "status" });
  const start = el("button", { type: "button", name: "import", onclick: run }, "Import");
  const decline = el("button", { type: "button", class: "quiet", onclick: onDeclined }, "Not now");
  const actions = el("div", { class: "row" }, start, onDeclined && decline);
  let amount = "bookmarks";

  async function offer() {
    const [{ bookmarks }, { catchUp }] = await Promise.all([readTree(), getOptions()]);
    amount = counted(bookmarks.length, "bookmark");
    const extras = inFirefoxExtension ? "folders and tags" : "folders";
    const text = catchUp
      ? `Folktag follows this browser’s ${amount}.`
      : `Import this browser’s ${amount}, with ${extras}, to get suggestions in your own words.`;
    if (catchUp) start.textContent = "Import again";
    if (!status.hasChildNodes()) fill(status, el("p", {}, text));
  }

  async function run() {
    actions.hidden = true;
    fill(
      status,
      el("p", {}, `Importing ${amount}…`),
      el("progress", { "aria-label": "Importing" }),
    );
    try {
      fill(status, summaryOf(await inBackground("importBrowser")));
      onImported?.();
    } catch (error) {
      fill(status, el("p", { class: "error" }, messageOf(error)));
      actions.hidden = false;
      start.focus();
    }
  }

  offer();
  return el("div", { class: "stack browser-import" }, status, actions);
}
