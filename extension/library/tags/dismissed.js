/** Tags that are not to be suggested, including a lexicon's that the person never used. */

import { request } from "../../common/api.js";
import { el, fill } from "../../common/dom.js";
import { liveData } from "../shell/live.js";
import { pagedList } from "../shell/pages.js";
import { button, emptyState, entry } from "../shell/parts.js";
import { dismissTag } from "./actions.js";

export function dismissedTags() {
  const label = "A tag that should never be suggested";
  const input = el("input", { "aria-label": label, placeholder: label, required: true });
  const form = el(
    "form",
    { class: "row inline-form", onsubmit },
    input,
    el("button", {}, "Dismiss"),
  );
  const list = pagedList(100, dismissedEntry);
  const none = el("div");
  const element = el("div", { class: "stack" }, form, list.element, none);

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    dismissTag(input.value.trim(), true);
    form.reset();
  }

  /** @param {{results: string[]}} names */
  function draw({ results }) {
    const advice = "A dismissed tag stays on your bookmarks, but is not suggested.";
    list.show(results);
    fill(none, !results.length && emptyState("mute", "No dismissed tags", advice));
  }

  return {
    element,
    refresh: liveData(() => request("GET", "/api/tags/dismissed/"), draw, element),
  };
}

/** @param {string} name */
function dismissedEntry(name) {
  const named = { "aria-label": `Suggest again: ${name}`, "data-key": `again:${name}` };
  return entry(
    el("bdi", {}, name),
    [],
    button("Suggest again", () => dismissTag(name, false), named),
  );
}
