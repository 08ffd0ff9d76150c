/** The list of keys and of search terms. */

import { el } from "../../common/dom.js";
import { openDialog } from "./dialog.js";

const KEYS = [
  ["/", "Search"],
  ["↓ ↑ j k", "Next or previous bookmark"],
  ["Enter", "Open it"],
  ["x", "Select it"],
  ["e", "Edit it"],
  ["t", "Add tags to it, or to the selection"],
  ["a", "Archive or restore"],
  ["Delete", "Delete"],
  ["z", "Undo"],
  ["n", "New bookmark"],
  ["Esc", "Clear the selection"],
  ["?", "This list"],
];

const TERMS = [
  ["sour bread", "Words that begin so"],
  ['"rye bread"', "A phrase"],
  ["#baking", "A tag"],
  ['#"slow food"', "A tag with spaces"],
  ["site:example.org", "A site and its subdomains"],
  ["folder:Home/Food", "A folder and those in it"],
  ["after:2024-06", "Added after a date"],
  ["before:2020", "Added before a date"],
  ["!untagged", "Without tags"],
  ["!unread", "Marked to read later"],
  ["(a or b) not c", "Combinations"],
];

export function showShortcuts() {
  const keys = table("Keys", KEYS, (text) => text.split(" ").map((key) => el("kbd", {}, key)));
  const terms = table("Search", TERMS, (text) => [el("code", {}, text)]);
  openDialog({ title: "Keys and search", content: [el("div", { class: "help" }, keys, terms)] });
}

/**
 * @param {string} heading
 * @param {string[][]} rows
 * @param {(text: string) => Node[]} mark
 */
function table(heading, rows, mark) {
  const items = rows.flatMap(([term, meaning]) => [
    el("dt", {}, mark(term)),
    el("dd", {}, meaning),
  ]);
  return el("div", {}, el("h3", {}, heading), el("dl", {}, items));
}
