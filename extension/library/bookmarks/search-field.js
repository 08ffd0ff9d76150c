/** The search field. While a `#tag` is being typed, it offers the tags that could be meant. */

import { el, fill } from "../../common/dom.js";
import { button, iconButton, searchBox } from "../shell/parts.js";
import { loadVocabulary, vocabulary } from "../shell/vocabulary.js";
import { hasTerm, tagTerm, termsOf } from "./query.js";

const COMPLETIONS = 6;

/**
 * @param {string} label
 * @param {() => unknown} onSearch
 * @param {() => unknown} onLeave Enter or the down arrow was pressed.
 */
export function searchField(label, onSearch, onLeave) {
  const input = el("input", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    spellcheck: "false",
    "data-first": true,
    oninput: typed,
    onkeydown: press,
  });
  const offers = el("div", {
    class: "search-offers",
    role: "group",
    "aria-label": "Matching tags",
  });
  const clear = iconButton("close", "Clear the search", () => choose(""), { tabindex: -1 });
  const element = searchBox(input, clear, el("kbd", { "aria-hidden": true }, "/"), offers);
  // Safari gives a clicked button no focus, and the offers show only while it is in here.
  offers.addEventListener("mousedown", (event) => event.preventDefault());

  /** What is searched for: a half-typed tag counts as the first that is offered. */
  let query = "";
  element.addEventListener("focusout", ({ relatedTarget }) => {
    const leaving = document.hasFocus() && !element.contains(/** @type {Node} */ (relatedTarget));
    if (leaving && offers.hasChildNodes()) set(query);
  });

  /** @param {InputEvent} event */
  function typed(event) {
    const tagBegun =
      event.data?.includes("#") || (!vocabulary.tags.length && input.value.includes("#"));
    if (tagBegun) loadVocabulary().then(search);
    search();
  }

  function search() {
    const before = query;
    offer();
    if (query !== before) onSearch();
  }

  function offer() {
    const last = termsOf(input.value).at(-1) ?? "";
    const text = last.startsWith("#") && input.value.endsWith(last) ? last.replace(/^#"?/, "") : "";
    const names = vocabulary
      .complete(text.replace(/"$/, ""), [], COMPLETIONS)
      .map(({ name }) => name);
    const exact = (/** @type {string} */ name) => Number(hasTerm(last, tagTerm(name)));
    /** @param {string} name */
    const completed = (name) => `${input.value.slice(0, -last.length)}${tagTerm(name)} `;
    names.sort((a, b) => exact(b) - exact(a));
    query = (names.length ? completed(names[0]) : input.value).trim();
    fill(
      offers,
      names.map((name) => button(name, () => choose(completed(name)), { class: "tag" })),
    );
  }

  /** @param {string} text */
  function set(text) {
    input.value = text && `${text.trimEnd()} `;
    offer();
  }

  /** @param {string} text */
  function choose(text) {
    input.value = text;
    input.focus();
    search();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.isComposing) return;
    const first = offers.querySelector("button");
    if (event.key === "Enter" && first) first.click();
    else if (event.key === "Enter" || event.key === "ArrowDown") onLeave();
    else if (event.key === "Escape") choose("");
    else return;
    event.preventDefault();
  }

  return { element, value: () => query, set };
}
