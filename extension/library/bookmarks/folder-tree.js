/** The folders of the bookmarks found, as a tree to narrow by. */

import { el } from "../../common/dom.js";
import { icon } from "../shell/icons.js";
import { redraw } from "../shell/live.js";
import { button, number } from "../shell/parts.js";
import { folderTerm, hasTerm } from "./query.js";

/** @typedef {{path: string[], count: number}} FolderCount */
/** @typedef {{path: string[], count: number, children: Map<string, Folder>}} Folder */

const FIRST_SIBLINGS = 12;
const MORE_SIBLINGS = 200;
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** @param {FolderCount[]} folders */
function treeOf(folders) {
  /** @type {Folder} */
  const root = { path: [], count: 0, children: new Map() };
  for (const { path, count } of folders) {
    let parent = root;
    for (const name of path) {
      const child = parent.children.get(name) ?? {
        path: [...parent.path, name],
        count: 0,
        children: new Map(),
      };
      parent.children.set(name, child);
      child.count += count;
      parent = child;
    }
  }
  return root;
}

/** @param {(term: string) => unknown} narrow */
export function folderTree(narrow) {
  const element = el("div", { class: "folder-tree" });
  /** What the person opened or closed. @type {Map<string, boolean>} */
  const opened = new Map();
  /** How many of a folder's children are listed. @type {Map<string, number>} */
  const listed = new Map();
  let root = treeOf([]);
  let query = "";

  const draw = () => redraw(element, branch(root));

  /**
   * @param {Folder} parent
   * @returns {HTMLElement}
   */
  function branch(parent) {
    const key = folderTerm(parent.path);
    const limit = listed.get(key) ?? FIRST_SIBLINGS;
    const names = [...parent.children].sort(([a], [b]) => byName(a, b));
    const items = names.slice(0, limit).map(([, folder]) => item(folder, names.length));
    const listMore = () => {
      listed.set(key, limit + MORE_SIBLINGS);
      draw();
    };
    const more = button(`${number(names.length - limit)} more`, listMore, {
      class: "facet more",
      "data-key": `folder:more:${key}`,
    });
    return el("ul", {}, items, names.length > limit && el("li", {}, more));
  }

  /**
   * @param {Folder} folder
   * @param {number} siblings
   */
  function item(folder, siblings) {
    const term = folderTerm(folder.path);
    const name = folder.path.at(-1) ?? "";
    const openAtFirst = folder.path.length === 1 && siblings <= 3;
    const open = folder.children.size > 0 && (opened.get(term) ?? openAtFirst);
    /** @param {boolean} wanted */
    const setOpen = (wanted) => {
      opened.set(term, wanted);
      draw();
    };
    const twisty = button(icon("chevron"), () => setOpen(!open), {
      class: "quiet twisty",
      "aria-label": `Folders in ${name}`,
      "aria-expanded": open,
      "data-key": `twisty:${term}`,
    });
    const choose = () => {
      setOpen(true);
      narrow(term);
    };
    const label = facetButton(name, folder.count, hasTerm(query, term), term, choose);
    const line = el("div", { class: "folder" }, folder.children.size > 0 && twisty, label);
    return el("li", {}, line, open && branch(folder));
  }

  return {
    element,
    /**
     * @param {FolderCount[]} folders
     * @param {string} searched
     */
    show(folders, searched) {
      root = treeOf(folders);
      query = searched;
      draw();
    },
  };
}

/**
 * @param {string} name
 * @param {number} count
 * @param {boolean} pressed
 * @param {string} key
 * @param {() => unknown} onclick
 */
export function facetButton(name, count, pressed, key, onclick) {
  const content = [el("bdi", {}, name), el("span", { class: "count" }, number(count))];
  return button(content, onclick, {
    class: "facet",
    title: name,
    "aria-pressed": pressed,
    "data-key": key,
  });
}
