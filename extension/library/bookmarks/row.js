/** One bookmark in the list. */

import { el, isWeb } from "../../common/dom.js";
import { icon } from "../shell/icons.js";
import { button, day, iconButton, siteOf, titleLink } from "../shell/parts.js";
import { actionsFor } from "./actions.js";
import { editBookmark } from "./edit.js";
import { folderTerm, tagTerm } from "./query.js";

/** @typedef {import("../../common/types.js").Bookmark} Bookmark */

/** Only the start of a text is seen, and laying out a long one is slow. */
const EXCERPT = 500;

/**
 * @param {Bookmark} bookmark
 * @param {(term: string) => unknown} narrow
 */
export function bookmarkRow(bookmark, narrow) {
  const { id, url, title, notes, description } = bookmark;
  const site = isWeb(url) ? siteOf(url) : "";
  const box = el("input", {
    type: "checkbox",
    "aria-label": `Select ${title || url}`,
    "data-key": `select:${id}`,
  });
  /** @type {(label: import("../../common/dom.js").Child[], term: string, kind: string) => HTMLElement} */
  const filter = (label, term, kind) =>
    button(label, () => narrow(term), { class: kind, "data-key": `filter:${id}:${term}` });

  const facts = [
    site
      ? filter([site], `site:${site}`, "fact")
      : el("span", { class: "fact" }, el("bdi", {}, url)),
    day(bookmark.date_added),
    ...bookmark.folders.map((path) =>
      filter([icon("folder"), el("bdi", {}, path.at(-1))], folderTerm(path), "fact"),
    ),
    bookmark.unread && el("span", { class: "fact" }, icon("clock"), "Read later"),
    bookmark.private && el("span", { class: "fact" }, icon("lock"), "Private"),
  ];
  const tags = bookmark.tag_names.map((name) => {
    const auto = bookmark.auto_tag_names.includes(name);
    const tag = filter([el("bdi", {}, name)], tagTerm(name), auto ? "tag auto" : "tag");
    if (auto) tag.title = "Accepted in bulk";
    return tag;
  });
  const text = el(
    "div",
    { class: "bookmark-text" },
    titleLink(bookmark, { id: `title-${id}`, "data-key": `title:${id}` }),
    excerpt(description, "excerpt"),
    excerpt(notes, "excerpt note"),
    el("div", { class: "facts" }, facts, tags.length > 0 && el("span", { class: "tags" }, tags)),
  );
  return el("li", { class: "bookmark" }, monogram(site, box), text, rowActions(bookmark));
}

/**
 * @param {string} text
 * @param {string} kind
 */
function excerpt(text, kind) {
  const start = text.slice(0, EXCERPT);
  return !!text && el("p", { class: kind, dir: "auto", title: start }, start);
}

/**
 * Stands in for the site's icon, which would have to be fetched from the site.
 * @param {string} site
 * @param {HTMLElement} box
 */
function monogram(site, box) {
  const letter = el("span", { "aria-hidden": true, "data-letter": site[0] ?? "·" });
  const tile = el("label", { class: "monogram" }, letter, box);
  const hue = [...site].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 359, 7);
  tile.style.setProperty("--hue", `${hue}`);
  return tile;
}

/** @param {Bookmark} bookmark */
function rowActions(bookmark) {
  const actions = actionsFor({ ids: [bookmark.id] });
  /** @param {string} kind */
  const keyed = (kind) => ({
    "data-key": `${kind}:${bookmark.id}`,
    "aria-describedby": `title-${bookmark.id}`,
  });
  return el(
    "div",
    { class: "row-actions" },
    bookmark.unread && iconButton("done", "Mark as read", actions.read, keyed("read")),
    iconButton("edit", "Edit", () => editBookmark(bookmark), keyed("edit")),
    bookmark.is_archived
      ? iconButton("restore", "Restore", actions.unarchive, keyed("archive"))
      : iconButton("archive", "Archive", actions.archive, keyed("archive")),
    iconButton("trash", "Delete", actions.delete, keyed("delete")),
  );
}
