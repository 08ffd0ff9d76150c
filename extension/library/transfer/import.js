/** Importing files. The reports outlive the view, since a large import takes a while. */

import { messageOf, upload } from "../../common/api.js";
import { counted, el, fill } from "../../common/dom.js";
import { changed, undo, undone } from "../shell/changes.js";
import { redraw } from "../shell/live.js";
import { pagedList } from "../shell/pages.js";
import { button, figures, muted } from "../shell/parts.js";

/** @typedef {import("../../common/types.js").ImportSummary & {notices: string[]}} Summary */

/** The server refuses more, but a browser reports that as a lost connection. */
const LARGEST_FILE = 2 ** 30;

export const reports = el("div", { class: "stack reports", "aria-live": "polite" });

/** The foot of each report that can still be undone, by batch. @type {Map<number, HTMLElement>} */
const undoable = new Map();

/** @param {File[]} files */
export async function importFiles(files) {
  const queued = files.map((file) => {
    const body = el("div", { class: "stack" }, el("progress", { "aria-label": "Importing" }));
    reports.prepend(el("div", { class: "card report" }, el("h2", {}, file.name), body));
    return { file, body };
  });
  scrollTo(0, 0);
  for (const { file, body } of queued) {
    try {
      if (file.size > LARGEST_FILE) throw new Error("A file can be at most 1 GB.");
      fill(
        body,
        summaryOf(await upload(`/api/import/?${new URLSearchParams({ name: file.name })}`, file)),
      );
      changed();
    } catch (error) {
      fill(body, el("p", { class: "error" }, messageOf(error)));
    }
  }
}

export function markUndoneImports() {
  for (const [batch, foot] of undoable) {
    if (undone.has(batch) && undoable.delete(batch)) redraw(foot, muted("This import was undone."));
  }
}

/** @param {Summary} summary */
function summaryOf({ added, merged, unchanged, skipped, notices, batch }) {
  const foot = el(
    "div",
    { class: "row" },
    el("a", { href: "#", class: "button primary" }, "See your bookmarks"),
  );
  if (batch) {
    foot.append(button("Undo this import", () => undo(batch)));
    undoable.set(batch, foot);
  }
  return [
    figures({ added, merged, unchanged, skipped: skipped.length }),
    ...notices.map((notice) => muted(notice)),
    skipped.length > 0 && skippedList(skipped),
    foot,
  ];
}

/** @param {Summary["skipped"]} skipped */
function skippedList(skipped) {
  const list = pagedList(
    20,
    (/** @type {Summary["skipped"][0]} */ { place, reason }) =>
      el("li", {}, el("span", { class: "muted" }, place), el("span", {}, reason)),
    "skipped",
  );
  list.show(skipped);
  const title = el("summary", {}, `Why ${counted(skipped.length, "item")} could not be imported`);
  return el("details", { open: skipped.length <= 5 }, title, list.element);
}
