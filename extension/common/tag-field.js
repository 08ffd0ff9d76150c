/** A field that holds tags as chips and completes what is typed. */

import { el, fill, uniqueId } from "./dom.js";
import { without } from "./vocabulary.js";

const COMPLETIONS = 4;

/**
 * @param {object} setup
 * @param {string} setup.label
 * @param {import("./vocabulary.js").Vocabulary} setup.vocabulary
 * @param {() => void} setup.onChange The person added or removed a tag.
 */
export function tagField({ label, vocabulary, onChange }) {
  /** @type {string[]} */
  let tags = [];
  /** @type {import("./vocabulary.js").KnownTag[]} */
  let completions = [];
  let active = -1;

  const listId = uniqueId("completions");
  const chips = el("span", { class: "chips" });
  const list = el("ul", { id: listId, class: "completions", role: "listbox", hidden: true });
  list.setAttribute("aria-label", "Your tags");
  const input = el("input", {
    type: "text",
    role: "combobox",
    "aria-label": label,
    "aria-autocomplete": "list",
    "aria-controls": listId,
    "aria-expanded": false,
    placeholder: "Type a tag",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const element = el("div", { class: "tag-field" }, chips, input, list);

  /** @param {string[]} next */
  function set(next) {
    tags = next.reduce(
      (kept, tag) => [...kept, ...without([tag], kept)],
      /** @type {string[]} */ ([]),
    );
    fill(chips, tags.map(chip));
  }

  /** @param {string[]} next */
  function change(next) {
    set(next);
    onChange();
  }

  /** @param {string} tag */
  function chip(tag) {
    const onclick = () => {
      change(without(tags, [tag]));
      input.focus();
    };
    const remove = el("button", { type: "button", "aria-label": `Remove ${tag}`, onclick }, "×");
    return el("span", { class: "chip" }, el("bdi", {}, tag), remove);
  }

  /** @param {boolean} all Whether the last piece counts as ended too. */
  function takeTyped(all) {
    const pieces = input.value.split(vocabulary.holdsSpaces ? /[,，、]/ : /[,，、\s]/);
    const rest = all ? "" : (pieces.pop() ?? "");
    if (input.value !== rest) input.value = rest;
    const typed = pieces.map((piece) => piece.trim().replace(/\s+/g, " ")).filter(Boolean);
    if (typed.length) change([...tags, ...typed.map((tag) => vocabulary.spelling(tag))]);
    complete();
  }

  /** @param {string} tag */
  function accept(tag) {
    input.value = "";
    change([...tags, tag]);
    complete();
  }

  /** @param {string} [text] */
  function complete(text = input.value) {
    completions = vocabulary.complete(text, tags, COMPLETIONS);
    const options = completions.map(({ name, count }, index) =>
      el(
        "li",
        { id: `${listId}-${index}`, role: "option", onclick: () => accept(name) },
        el("bdi", {}, name),
        index === 0 && el("kbd", { "aria-hidden": true }, "Tab"),
        el("span", { class: "muted" }, count),
      ),
    );
    fill(list, options);
    list.hidden = !options.length;
    input.setAttribute("aria-expanded", String(!list.hidden));
    highlight(-1);
  }

  /** @param {number} index */
  function highlight(index) {
    active = index;
    [...list.children].forEach((option, i) =>
      option.setAttribute("aria-selected", `${i === index}`),
    );
    if (index < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${listId}-${index}`);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was used.
   */
  function press({ key, shiftKey, repeat }) {
    const open = completions.length;
    if (open && key === "ArrowDown") highlight((active + 1) % open);
    else if (open && key === "ArrowUp") highlight((Math.max(active, 0) + open - 1) % open);
    else if (open && key === "Escape") complete("");
    else if (open && key === "Tab" && !shiftKey) accept(completions[Math.max(active, 0)].name);
    else if (key === "Enter" && active >= 0) accept(completions[active].name);
    else if (key === "Enter" && input.value.trim()) takeTyped(true);
    else if (key === "Backspace" && !input.value && !repeat) change(tags.slice(0, -1));
    else return false;
    return true;
  }

  const completeAgain = () => complete();
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || !press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
  input.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeTyped(false);
  });
  input.addEventListener("compositionend", () => takeTyped(false));
  input.addEventListener("focus", () => vocabulary.listeners.add(completeAgain));
  input.addEventListener("blur", () => {
    vocabulary.listeners.delete(completeAgain);
    complete("");
  });
  element.addEventListener("mousedown", (event) => {
    if (event.target === input) return;
    event.preventDefault();
    input.focus();
  });

  return { element, input, tags: () => tags, set, change, commit: () => takeTyped(true) };
}
