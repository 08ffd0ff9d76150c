/** Renaming, merging, deleting and dismissing tags. */

import { request } from "../../common/api.js";
import { counted, el, fill, uniqueId } from "../../common/dom.js";
import { tagKey } from "../../common/vocabulary.js";
import { applyChange, changed } from "../shell/changes.js";
import { openDialog } from "../shell/dialog.js";
import { attempt } from "../shell/gate.js";
import { notify } from "../shell/notices.js";
import { field } from "../shell/parts.js";
import { vocabulary } from "../shell/vocabulary.js";

/** @param {string[]} names */
const named = (names) => (names.length === 1 ? `“${names[0]}”` : counted(names.length, "tag"));

/**
 * @param {string[]} sources
 * @param {string} target
 */
export function mergeTags(sources, target) {
  const others = sources.filter((name) => name !== target);
  const describe = (/** @type {string} */ some) =>
    `Changed ${named(others)} to “${target}” on ${some}.`;
  return applyChange("/api/tags/merge/", { sources, target }, describe);
}

/** @param {string[]} names */
export function deleteTags(names) {
  const describe = (/** @type {string} */ some) => `Removed ${named(names)} from ${some}.`;
  return attempt(() => applyChange("/api/tags/delete/", { names }, describe));
}

/**
 * @param {string} name
 * @param {boolean} dismissed
 */
export function dismissTag(name, dismissed) {
  return attempt(async () => {
    await request("POST", "/api/tags/dismiss/", { name, dismissed });
    const text = `“${name}” ${dismissed ? "won’t be suggested" : "can be suggested again"}.`;
    notify(text, { undo: () => dismissTag(name, !dismissed) });
    changed();
  });
}

/**
 * Asks for one name for these tags, and says beforehand if another tag has it.
 * @param {string[]} sources The most used first.
 */
export function askForName(sources) {
  const choices = el("datalist", { id: uniqueId("names") });
  const warning = el("p", { class: "muted hint", role: "status" });
  const input = el("input", {
    value: sources[0],
    list: choices.id,
    required: true,
    autocomplete: "off",
    oninput,
  });

  function oninput() {
    const key = tagKey(input.value.trim());
    const isSource = sources.some((name) => tagKey(name) === key);
    const taken = !isSource && vocabulary.tags.find(({ name }) => tagKey(name) === key);
    fill(
      warning,
      taken && `This merges with “${taken.name}”, which is on ${counted(taken.count, "bookmark")}.`,
    );
    fill(
      choices,
      vocabulary.complete(input.value, [], 8).map(({ name }) => el("option", { value: name })),
    );
  }

  const one = sources.length === 1;
  const listed = sources
    .slice(0, 20)
    .map((name) => el("span", { class: "tag" }, el("bdi", {}, name)));
  openDialog({
    title: `${one ? "Rename" : "Merge"} ${named(sources)}`,
    content: [
      !one && el("div", { class: "tags" }, listed, sources.length > listed.length && "…"),
      field(one ? "New name" : "Into one tag named", input),
      choices,
      warning,
    ],
    action: one ? "Rename" : "Merge",
    focus: input,
    submit: () => mergeTags(sources, input.value.trim()),
  });
  input.select();
}
