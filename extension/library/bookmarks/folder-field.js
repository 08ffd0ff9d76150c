/** The folders that a bookmark is in, and a field to put it in another. */

import { el, fill, uniqueId } from "../../common/dom.js";
import { attempt } from "../shell/gate.js";
import { icon } from "../shell/icons.js";
import { button } from "../shell/parts.js";
import { fetchFacets } from "./facets.js";

/** @param {string[]} path */
const written = (path) => path.join("/");

/** @param {string[][]} start */
export function folderField(start) {
  let folders = start;
  /** By how they are written, since a name may itself hold a slash. @type {Map<string, string[]>} */
  let known = new Map();

  const choices = el("datalist", { id: uniqueId("folders") });
  const chips = el("span", { class: "chips" });
  const input = el("input", {
    name: "folder",
    list: choices.id,
    "aria-label": "Add to a folder",
    placeholder: "Folder, such as Home/Recipes",
    autocomplete: "off",
  });
  input.addEventListener("focus", () => attempt(loadChoices), { once: true });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !input.value) return;
    event.preventDefault();
    commit();
  });

  async function loadChoices() {
    const facets = await fetchFacets("", false);
    known = new Map(facets.folders.map(({ path }) => [written(path), path]));
    fill(
      choices,
      [...known.keys()].map((value) => el("option", { value })),
    );
  }

  /** @param {string[][]} next */
  function set(next) {
    folders = next;
    fill(chips, folders.map(chip));
  }

  /** @param {string[]} path */
  function chip(path) {
    const takeOut = () => {
      set(folders.filter((other) => other !== path));
      input.focus();
    };
    const remove = button("×", takeOut, { "aria-label": `Take out of ${written(path)}` });
    return el("span", { class: "chip" }, icon("folder"), el("bdi", {}, written(path)), remove);
  }

  function commit() {
    const typed = input.value.split("/").map((name) => name.trim());
    const path = known.get(input.value) ?? typed.filter(Boolean);
    input.value = "";
    const isNew = path.length && !folders.some((other) => written(other) === written(path));
    if (isNew) set([...folders, path]);
    return folders;
  }

  set(start);
  return { element: el("div", { class: "tag-field folder-field" }, chips, input, choices), commit };
}
