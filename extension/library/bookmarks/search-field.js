/** The search field. While a `#tag` is being typed, it offers the tags that could be meant. */

import { el, fill } from "../../common/dom.js";
import { button, iconButton, searchBox } from "../shell/parts.js";
import { loadVocabulary, vocabulary } from "../shell/vocabulary.js";
import { tagTerm, termsOf } from "./query.js";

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

  /** @param {InputEvent} event */
  function typed(event) {
    if (event.data?.includes("#") || !vocabulary.tags.length) loadVocabulary().then(offer);
    offer();
    onSearch();
  }

  function offer() {
    const last = termsOf(input.value).at(-1) ?? "";
    const open = last.startsWith("#") && input.value.endsWith(last);
    const tags = open ? vocabulary.complete(last.replace(/^#"?|"$/g, ""), [], COMPLETIONS) : [];
    const before = input.value.slice(0, -last.length);
    const buttons = tags.map(({ name }) =>
      button(name, () => choose(`${before}${tagTerm(name)} `), { class: "tag" }),
    );
    fill(offers, buttons);
  }

  /** @param {string} query */
  function choose(query) {
    input.value = query;
    input.focus();
    offer();
    onSearch();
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

  return {
    element,
    value: () => input.value,
    /** @param {string} query */
    set(query) {
      input.value = query && `${query.trimEnd()} `;
      offer();
    },
  };
}
