/** The rows of one page, and the keys that work on them. */

import { el } from "../../common/dom.js";
import { onMac } from "../../common/platform.js";
import { redraw } from "../shell/live.js";
import { actionsFor } from "./actions.js";
import { editBookmark } from "./edit.js";
import { bookmarkRow } from "./row.js";
import { selection } from "./selection.js";

/** @typedef {import("./view.js").Found} Found */

/**
 * @param {boolean} archived
 * @param {(term: string) => unknown} narrow
 * @param {(step: 1 | -1) => unknown} onEdge An arrow key went past the first or last row.
 */
export function bookmarkList(archived, narrow, onEdge) {
  /** @type {Found["results"]} */
  let bookmarks = [];
  /** @type {HTMLElement[]} */
  let rows = [];
  /** @type {Map<string, HTMLElement>} */
  let rowsByContent = new Map();
  let current = 0;
  let lastTicked = 0;

  const selected = selection(archived, drawTicks);
  const element = el("ul", {
    class: "bookmarks",
    "aria-label": "Bookmarks",
    onfocusin: (event) => setCurrent(rowOf(event.target)),
    onclick: (event) =>
      event.target.type === "checkbox" && tick(rowOf(event.target), event.shiftKey),
  });

  /** @param {Element | null} control */
  const rowOf = (control) => rows.findIndex((row) => row.contains(control));

  function drawTicks() {
    element.classList.toggle("selecting", selected.size() > 0);
    rows.forEach((row, i) => {
      /** @type {HTMLInputElement} */ (row.querySelector("input")).checked = selected.has(
        bookmarks[i].id,
      );
    });
  }

  /**
   * @param {number} index
   * @param {boolean} range Whether the rows since the last tick go with it.
   */
  function tick(index, range) {
    const from = range ? lastTicked : index;
    const some = bookmarks.slice(Math.min(from, index), Math.max(from, index) + 1);
    lastTicked = index;
    selected.select(
      some.map(({ id }) => id),
      !selected.has(bookmarks[index].id),
    );
  }

  /** Tab stops in the current row only; the arrows go between rows. @param {number} index */
  function setCurrent(index) {
    setTabIndex(rows[current], -1);
    current = Math.max(0, Math.min(index, rows.length - 1));
    setTabIndex(rows[current], 0);
  }

  /** @param {number} index */
  function focusRow(index) {
    const title = rows.at(index)?.querySelector(".title");
    if (title instanceof HTMLElement) title.focus({ preventScroll: true });
    rows.at(index)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {1 | -1} step */
  function move(step) {
    if (rowOf(document.activeElement) < 0) focusRow(current);
    else if (rows[current + step]) focusRow(current + step);
    else onEdge(step);
  }

  /** @returns {Record<string, (() => unknown) | undefined>} */
  function keys() {
    const bookmark = bookmarks[rowOf(document.activeElement)];
    const [down, up] = [() => move(1), () => move(-1)];
    const moving = { j: down, k: up, ArrowDown: down, ArrowUp: up, Escape: selected.clear };
    const actions = selected.size()
      ? selected.actions()
      : bookmark && actionsFor({ ids: [bookmark.id] });
    if (!actions) return moving;
    return {
      ...moving,
      x: bookmark && (() => tick(current, false)),
      e: bookmark && (() => editBookmark(bookmark)),
      t: () =>
        selected.size() ? selected.actions().tag(selected.about()) : editBookmark(bookmark),
      a: archived ? actions.unarchive : actions.archive,
      Delete: actions.delete,
      // The key that a Mac labels "delete".
      Backspace: onMac ? actions.delete : undefined,
    };
  }

  return {
    element,
    bar: selected.element,
    focusRow,
    /** @param {string} key */
    press(key) {
      const action = keys()[key];
      action?.();
      return !!action;
    },
    /** @param {Found} found */
    show(found) {
      const currentId = bookmarks[current]?.id;
      bookmarks = found.results;
      // Unchanged rows are kept: new ones off screen have a guessed height, so the page would jump.
      const earlier = rowsByContent;
      rowsByContent = new Map();
      rows = bookmarks.map((bookmark) => {
        const content = JSON.stringify(bookmark);
        const row = earlier.get(content) ?? bookmarkRow(bookmark, narrow);
        rowsByContent.set(content, row);
        return row;
      });
      for (const row of rows) setTabIndex(row, -1);
      setCurrent(bookmarks.findIndex(({ id }) => id === currentId));
      redraw(element, rows);
      selected.show(found);
    },
  };
}

/**
 * @param {HTMLElement | undefined} row
 * @param {number} value
 */
function setTabIndex(row, value) {
  for (const control of row?.querySelectorAll("[data-key]") ?? []) {
    control.setAttribute("tabindex", `${value}`);
  }
}
