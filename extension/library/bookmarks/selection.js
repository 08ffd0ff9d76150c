/** Which bookmarks are selected, and the bar that acts on them. */

import { counted, el } from "../../common/dom.js";
import { openDialog } from "../shell/dialog.js";
import { redraw } from "../shell/live.js";
import { button, iconButton, muted, number } from "../shell/parts.js";
import { actionsFor } from "./actions.js";

/** @typedef {import("./view.js").Found} Found */

/**
 * @param {boolean} archived
 * @param {() => unknown} onChange
 */
export function selection(archived, onChange) {
  /** @type {Set<number>} */
  let ids = new Set();
  /** Everything that the search finds, on any page. */
  let everything = false;
  /** @type {Found} */
  let found = { query: "", count: 0, page: 0, results: [] };

  const box = el("input", {
    type: "checkbox",
    "aria-label": "Select all on this page",
    onchange: ({ target }) => (target.checked ? select(onPage(), true) : clear()),
  });
  const summary = el("span", { class: "summary", role: "status" });
  const controls = el("div", { class: "bulk" });
  const element = el("div", { class: "selection" }, el("label", {}, box), summary, controls);

  const onPage = () => found.results.map(({ id }) => id);
  const size = () => (everything ? found.count : ids.size);
  /** @param {number} id */
  const has = (id) => everything || ids.has(id);
  const about = () => `${counted(size(), "bookmark")} selected.`;

  /**
   * @param {number[]} some
   * @param {boolean} wanted
   */
  function select(some, wanted) {
    if (everything) ids = new Set(onPage());
    everything = false;
    for (const id of some) ids[wanted ? "add" : "delete"](id);
    draw();
  }

  function selectEverything() {
    everything = true;
    draw();
  }

  function clear() {
    select([...ids, ...onPage()], false);
  }

  function actions() {
    const all = actionsFor(everything ? { q: found.query, archived } : { ids: [...ids] }, clear);
    // The person has not seen all of these, so it is worth asking although it can be undone.
    const askFirst = () =>
      openDialog({
        title: `Delete ${counted(size(), "bookmark")}?`,
        content: [muted("You can undo this under Recent changes.")],
        action: "Delete",
        danger: true,
        submit: all.delete,
      });
    return { ...all, delete: everything ? askFirst : all.delete };
  }

  function draw() {
    const chosen = onPage().filter(has).length;
    box.checked = chosen > 0 && chosen === found.results.length;
    box.indeterminate = size() > 0 && !box.checked;
    const text = size() ? `${number(size())} selected` : counted(found.count, "bookmark");
    if (summary.textContent !== text) summary.textContent = text;
    element.classList.toggle("active", size() > 0);
    redraw(controls, size() > 0 && bulkButtons());
    onChange();
  }

  function bulkButtons() {
    const { tag, untag, archive, unarchive, read, unread, delete: remove } = actions();
    const anyUnread = found.results.some((bookmark) => bookmark.unread && has(bookmark.id));
    /** @type {(label: string, action: () => unknown, kind?: string) => HTMLElement} */
    const control = (label, action, kind) =>
      button(label, action, { class: kind, "data-key": `bulk:${label}` });
    /** @type {typeof iconButton} */
    const small = (name, label, action) =>
      iconButton(name, label, action, { "data-key": `bulk:${name}` });
    return [
      size() < found.count &&
        control(`Select all ${number(found.count)}`, selectEverything, "link"),
      control("Add tags", () => tag(about())),
      control("Remove tags", () => untag(about())),
      anyUnread ? small("done", "Mark as read", read) : small("clock", "Read later", unread),
      archived ? small("restore", "Restore", unarchive) : small("archive", "Archive", archive),
      small("trash", "Delete", remove),
      iconButton("close", "Clear the selection", clear),
    ];
  }

  return {
    element,
    has,
    size,
    about,
    select,
    clear,
    actions,
    /** A selection lasts across pages, but not into another search. @param {Found} next */
    show(next) {
      if (next.query !== found.query) clear();
      else if (next.count < found.count) {
        const remaining = new Set(next.results.map(({ id }) => id));
        for (const id of onPage()) if (!remaining.has(id)) ids.delete(id);
      }
      found = next;
      draw();
    },
  };
}
