/** Recent changes, each of which can be undone. */

import { request } from "../../common/api.js";
import { counted, el } from "../../common/dom.js";
import { undo } from "../shell/changes.js";
import { liveData, redraw } from "../shell/live.js";
import { button, emptyState, entry, moment, page } from "../shell/parts.js";

/** @typedef {{id: number, label: string, count: number, date: string, undone: boolean}} Batch */

/** @returns {import("../shell/route.js").View} */
export function changesView() {
  const list = el("div");
  const about = "Undo an import, a deletion or a change to many bookmarks. Later edits are kept.";

  /** @param {{results: Batch[]}} batches */
  function draw({ results }) {
    const none = emptyState("undo", "No changes yet", "What can be undone will be listed here.");
    redraw(list, results.length ? el("ul", { class: "entries" }, results.map(batchEntry)) : none);
  }

  const refresh = liveData(() => request("GET", "/api/batches/"), draw, list);
  return { element: page("Recent changes", about, list), refresh };
}

/** @param {Batch} batch */
function batchEntry({ id, label, count, date, undone }) {
  const control = undone
    ? el("span", { class: "muted" }, "Undone")
    : button("Undo", () => undo(id), { "aria-label": `Undo: ${label}`, "data-key": `undo-${id}` });
  return entry(label, [counted(count, "bookmark"), moment(date)], control);
}
