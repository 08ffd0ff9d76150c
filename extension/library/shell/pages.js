/** Long lists are drawn a page at a time, so their length never slows the page. */

import { el } from "../../common/dom.js";
import { redraw } from "./live.js";
import { button, number } from "./parts.js";

/**
 * @param {number} page From 0.
 * @param {number} size
 * @param {number} total
 * @param {(page: number) => unknown} turn
 */
export function pager(page, size, total, turn) {
  if (total <= size) return null;
  const last = Math.ceil(total / size) - 1;
  /**
   * @param {string} label
   * @param {number} to
   */
  const step = (label, to) => {
    const possible = to >= 0 && to <= last && to !== page;
    // A disabled button would drop the focus on reaching the end.
    return button(label, () => possible && turn(to), {
      "aria-disabled": !possible,
      "data-key": label,
    });
  };
  const range = `${number(page * size + 1)}–${number(Math.min(total, (page + 1) * size))}`;
  return el(
    "div",
    { class: "pager" },
    el("span", { class: "muted" }, `${range} of ${number(total)}`),
    last > 1 && step("First", 0),
    step("Previous", page - 1),
    step("Next", page + 1),
    last > 1 && step("Last", last),
  );
}

/**
 * A paged list of items that are all in memory.
 * @template Item
 * @param {number} size
 * @param {(item: Item) => HTMLElement} drawItem Gives an `li`.
 * @param {string} [className]
 */
export function pagedList(size, drawItem, className = "entries") {
  const list = el("ul", { class: className, hidden: true });
  const foot = el("div");
  const element = el("div", {}, list, foot);
  /** @type {Item[]} */
  let items = [];
  let page = 0;
  /** @type {Item[]} */
  let drawn = [];

  function draw() {
    page = Math.max(0, Math.min(page, Math.ceil(items.length / size) - 1));
    const due = items.slice(page * size, (page + 1) * size);
    list.hidden = !due.length;
    // A list that only grows on later pages leaves this one alone, and any click in it.
    if (due.length !== drawn.length || due.some((item, i) => item !== drawn[i])) {
      redraw(
        list,
        due.map((item) => drawItem(item)),
      );
    }
    drawn = due;
    redraw(foot, pager(page, size, items.length, turn));
  }

  /** @param {number} to */
  function turn(to) {
    page = to;
    draw();
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
  }

  return {
    element,
    /**
     * @param {Item[]} next
     * @param {boolean} [fromStart]
     */
    show(next, fromStart) {
      items = next;
      if (fromStart) page = 0;
      draw();
    },
  };
}
