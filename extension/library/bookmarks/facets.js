/** The tags and folders of the bookmarks found, to narrow by. */

import { request } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { liveData, redraw } from "../shell/live.js";
import { facetButton, folderTree } from "./folder-tree.js";
import { hasTerm, tagTerm, withoutFolder } from "./query.js";

/** @typedef {import("./folder-tree.js").FolderCount} FolderCount */
/** @typedef {{tags: {name: string, count: number}[], folders: FolderCount[], untagged: number}} Facets */

/**
 * @param {string} q
 * @param {boolean} archived
 * @returns {Promise<Facets>}
 */
export function fetchFacets(q, archived) {
  return request("GET", `/api/facets/?${new URLSearchParams({ q, archived: `${archived}` })}`);
}

/**
 * @param {() => string} currentQuery
 * @param {boolean} archived
 * @param {(term: string) => unknown} narrow
 */
export function facetPanel(currentQuery, archived, narrow) {
  const tree = folderTree(narrow);
  const tagHeading = el("h2");
  const tagList = el("ul", { class: "tag-facets" });
  const folders = el("div", { hidden: true }, el("h2", {}, "Folders"), tree.element);
  const tags = el("div", { hidden: true }, tagHeading, tagList);
  const element = el("section", { class: "facets", "aria-label": "Narrow by" }, folders, tags);

  async function load() {
    const query = currentQuery();
    // The tree ignores the chosen folder, or its neighbours would vanish from it.
    const anyFolder = /folder:/i.test(query) && fetchFacets(withoutFolder(query), archived);
    const [facets, wider] = await Promise.all([fetchFacets(query, archived), anyFolder]);
    return { ...facets, folders: (wider || facets).folders, query };
  }

  /** @param {Facets & {query: string}} facets */
  function draw(facets) {
    const choices = facets.tags.map(({ name, count }) => ({ name, count, term: tagTerm(name) }));
    if (facets.untagged)
      choices.unshift({ name: "No tags", count: facets.untagged, term: "!untagged" });
    const items = choices.map(({ name, count, term }) => {
      const pressed = hasTerm(facets.query, term);
      const choice = facetButton(name, count, pressed, `tag:${term}`, () => narrow(term));
      return el("li", { class: term === "!untagged" && "untagged" }, choice);
    });
    tagHeading.textContent = facets.query ? "Related tags" : "Tags";
    tags.hidden = !choices.length;
    folders.hidden = !facets.folders.length;
    redraw(tagList, items);
    tree.show(facets.folders, facets.query);
  }

  return { element, refresh: liveData(load, draw, element) };
}
