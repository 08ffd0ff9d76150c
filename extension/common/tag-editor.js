/** Ten suggestions over a tag field, ranked again after each pick. Needs tag-editor.css. */

import { counted, el, fill } from "./dom.js";
import { PICK_MODIFIER, suggestionGrid } from "./suggestion-grid.js";
import { tagField } from "./tag-field.js";
import { without } from "./vocabulary.js";

/**
 * The suggestions stand above the field, so that a growing row of chips can't move them.
 * @param {object} setup
 * @param {import("./vocabulary.js").Vocabulary} setup.vocabulary
 * @param {(picked: string[]) => Promise<import("./types.js").Suggestion[]>} [setup.suggest]
 *   Without it there is only the field. It is first called by `refresh` or `reset`.
 * @param {string} [setup.label]
 * @param {() => unknown} [setup.onChange] The person changed the tags.
 * @param {() => unknown} [setup.onSubmit] Enter in the empty field.
 * @param {(error: unknown) => unknown} [setup.onError] `suggest` failed.
 */
export function tagEditor({ vocabulary, suggest, label = "Tags", onChange, onSubmit, onError }) {
  const shown = new Set(/** @type {string[]} */ ([]));
  let latestQuestion = 0;

  const field = tagField({ label, vocabulary, onChange: changed });
  const grid = suggestionGrid(isPicked, toggle, () => field.input.focus());
  const status = el("span", { class: "visually-hidden", role: "status" });
  const acceptButton = el("button", {
    type: "button",
    class: "accept",
    "aria-keyshortcuts": "ArrowRight",
    onclick() {
      acceptConfident();
      field.input.focus();
    },
  });
  const keys = [el("kbd", {}, PICK_MODIFIER), " + number picks"];
  const hints = el("div", { class: "tag-hints" }, el("span", {}, keys), acceptButton);
  const offers = el("div", { class: "offers" }, grid.element, hints);
  const element = el("div", { class: "tag-editor" }, suggest && offers, field.element, status);

  /** @param {string} tag */
  function isPicked(tag) {
    return without([tag], field.tags()).length === 0;
  }

  /**
   * @param {string} tag
   * @param {boolean} byPointer
   */
  function toggle(tag, byPointer) {
    field.change(isPicked(tag) ? without(field.tags(), [tag]) : [...field.tags(), tag]);
    if (byPointer) field.input.focus({ preventScroll: true });
  }

  function confident() {
    const sure = grid.visible().filter((suggestion) => suggestion.confident);
    return sure.map(({ tag }) => tag).filter((tag) => !isPicked(tag));
  }

  function acceptConfident() {
    if (confident().length) field.change([...field.tags(), ...confident()]);
  }

  function draw() {
    const count = confident().length;
    grid.draw();
    acceptButton.hidden = !count;
    fill(acceptButton, el("kbd", { "aria-hidden": true }, "→"), `Add ${count} confident`);
  }

  function changed() {
    status.textContent = `Tags: ${field.tags().join(", ") || "none"}`;
    draw();
    onChange?.();
    refresh();
  }

  /** Asks for suggestions again. Only the answer to the latest question is shown. */
  async function refresh() {
    if (!suggest) return;
    const question = ++latestQuestion;
    grid.element.setAttribute("aria-busy", "true");
    try {
      const suggestions = await suggest(field.tags());
      if (question !== latestQuestion) return;
      const first = !shown.size;
      grid.show(suggestions, first);
      for (const { tag } of grid.visible()) shown.add(tag);
      draw();
      if (first) announce(suggestions.length);
    } catch (error) {
      if (question === latestQuestion) onError?.(error);
    } finally {
      if (question === latestQuestion) grid.element.setAttribute("aria-busy", "false");
    }
  }

  /** @param {number} count */
  function announce(count) {
    if (!count) return;
    const sure = confident().length ? ` Right arrow adds ${confident().join(", ")}.` : "";
    status.textContent = `${counted(count, "suggestion")}. Up arrow goes to them.${sure}`;
  }

  element.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const digit = /^Digit(\d)$/.exec(event.code)?.[1];
    const inField = event.target === field.input;
    // AltGr, which types characters, reports both Control and Alt.
    const picking = event.getModifierState(PICK_MODIFIER) && event.altKey !== event.ctrlKey;
    if (digit && (picking || (!inField && !event.metaKey && !event.ctrlKey))) {
      grid.toggle((Number(digit) + 9) % 10);
    } else if (!inField || event.altKey) {
      return;
    } else if (event.key === "ArrowRight" && !field.input.value) {
      if (!event.repeat) acceptConfident();
    } else if (event.key === "ArrowUp") {
      grid.focus();
    } else if (event.key === "Enter" && onSubmit) {
      field.commit();
      onSubmit();
    } else {
      return;
    }
    event.preventDefault();
  });

  draw();
  return {
    element,
    /** Holds the suggestions and their hints. */
    offers,
    input: field.input,
    refresh,
    acceptConfident,
    /** The tags that are chips. */
    tags: field.tags,
    /** Every tag that has been suggested, for a save's `suggested`. */
    shown: () => [...shown],
    /** Turns text that is still being typed into a tag, and returns all tags. Call it to save. */
    commit() {
      field.commit();
      return field.tags();
    },
    /** Changes the tags without asking for suggestions. @param {string[]} tags */
    setTags(tags) {
      field.set(tags);
      draw();
    },
    /** Starts on another page, which has these tags. @param {string[]} tags */
    reset(tags) {
      field.input.value = "";
      field.set(tags);
      shown.clear();
      grid.show([], true);
      draw();
      return refresh();
    },
  };
}

/** @typedef {ReturnType<typeof tagEditor>} TagEditor */
