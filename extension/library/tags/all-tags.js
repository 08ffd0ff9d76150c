/** Every tag, to filter, select and change. */

import { request } from "../../common/api.js";
import { counted, el, fill } from "../../common/dom.js";
import { tagKey } from "../../common/vocabulary.js";
import { tagTerm } from "../bookmarks/query.js";
import { liveData, redraw } from "../shell/live.js";
import { pagedList } from "../shell/pages.js";
import { button, emptyState, iconButton, menu, number, searchBox } from "../shell/parts.js";
import { linkTo } from "../shell/route.js";
import { vocabulary } from "../shell/vocabulary.js";
import { askForName, deleteTags, dismissTag } from "./actions.js";

/** @typedef {{name: string, count: number}} Tag */

const ORDERS = { most: "Most used", least: "Least used", name: "By name" };
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export function allTags() {
  /** @type {Set<string>} */
  let selected = new Set();
  /** @type {Set<string>} */
  let dismissed = new Set();
  /** In the chosen order. @type {Tag[]} */
  let tags = [];

  const filter = el("input", {
    type: "search",
    "aria-label": "Find a tag",
    placeholder: "Find a tag",
    autocomplete: "off",
    oninput: () => draw(true),
  });
  const order = menu("Order", ORDERS, () => arrange(true));
  const summary = el("span", { class: "summary", role: "status" });
  const controls = el("div", { class: "bulk" });
  const bar = el("div", { class: "selection" }, summary, controls);
  const list = pagedList(100, tagRow, "tag-rows");
  const none = el("div");
  const head = el("div", { class: "row" }, searchBox(filter), order);
  const element = el("div", { class: "all-tags" }, head, bar, list.element, none);

  /** @param {Tag} tag */
  function tagRow({ name, count }) {
    const muted = dismissed.has(tagKey(name));
    /** @type {(kind: string, label: string) => import("../../common/dom.js").Attributes} */
    const named = (kind, label) => ({
      "data-key": `${kind}:${name}`,
      "aria-label": `${label} ${name}`,
    });
    const box = el("input", {
      type: "checkbox",
      checked: selected.has(name),
      ...named("select", "Select"),
      onchange() {
        selected[box.checked ? "add" : "delete"](name);
        drawBar();
      },
    });
    const dismissal = muted ? "Suggest again" : "Stop suggesting";
    return el(
      "li",
      {},
      el("label", {}, box),
      el(
        "a",
        { href: linkTo("bookmarks", { q: tagTerm(name) }), "data-key": `link:${name}` },
        el("bdi", {}, name),
      ),
      muted && el("span", { class: "badge" }, "dismissed"),
      el("span", { class: "count" }, number(count)),
      el(
        "div",
        { class: "row-actions" },
        iconButton("edit", "Rename", () => askForName([name]), named("rename", "Rename")),
        iconButton("mute", dismissal, () => dismissTag(name, !muted), named("dismiss", dismissal)),
        iconButton("trash", "Delete", () => deleteTags([name]), named("delete", "Delete")),
      ),
    );
  }

  function clearSelection() {
    selected.clear();
    for (const box of list.element.querySelectorAll("input")) box.checked = false;
    drawBar();
  }

  function drawBar() {
    const names = vocabulary.tags.map(({ name }) => name).filter((name) => selected.has(name));
    const shown = filter.value.trim() ? `${number(matching().length)} of ` : "";
    fill(
      summary,
      names.length ? `${number(names.length)} selected` : shown + counted(tags.length, "tag"),
    );
    bar.classList.toggle("active", names.length > 0);
    redraw(
      controls,
      names.length > 0 && [
        button(names.length > 1 ? "Merge" : "Rename", () => askForName(names)),
        button("Delete", () => deleteTags(names), { class: "danger" }),
        iconButton("close", "Clear the selection", clearSelection),
      ],
    );
  }

  function matching() {
    const text = filter.value.trim();
    if (!text) return tags;
    const found = new Set(vocabulary.complete(text, [], Infinity).map(({ name }) => name));
    return tags.filter(({ name }) => found.has(name) || name.includes(text));
  }

  /** @param {boolean} fromStart */
  function draw(fromStart) {
    const found = matching();
    list.show(found, fromStart);
    head.hidden = bar.hidden = !tags.length;
    const empty = tags.length
      ? emptyState("search", "No such tag", "No tag of yours holds that text.")
      : emptyState("tag", "No tags yet", "Tags appear here as you save or import bookmarks.");
    fill(none, !found.length && empty);
    drawBar();
  }

  /** @param {boolean} fromStart */
  function arrange(fromStart) {
    const direction = { most: -1, least: 1 }[order.value] ?? 0;
    tags = vocabulary.tags.toSorted(
      (a, b) => direction * (a.count - b.count) || byName(a.name, b.name),
    );
    draw(fromStart);
  }

  async function load() {
    const [{ results }] = await Promise.all([
      request("GET", "/api/tags/dismissed/"),
      vocabulary.load(),
    ]);
    return { known: vocabulary.tags, unwanted: /** @type {string[]} */ (results) };
  }

  const refresh = liveData(
    load,
    ({ known, unwanted }) => {
      dismissed = new Set(unwanted.map(tagKey));
      const remaining = known.map(({ name }) => name).filter((name) => selected.has(name));
      // Once some are merged away or deleted, the selection has served its purpose.
      if (remaining.length < selected.size) selected = new Set();
      arrange(false);
    },
    element,
  );
  return { element, refresh };
}
