/** Stepping through untagged bookmarks by keyboard. */

import { request, suggestTags } from "../../common/api.js";
import { counted, el, fill } from "../../common/dom.js";
import { tagEditor } from "../../common/tag-editor.js";
import { without } from "../../common/vocabulary.js";
import { withLaterTags } from "../bookmarks/edit.js";
import { attempt, report } from "../shell/gate.js";
import { refreshCounts } from "../shell/navigation.js";
import { button, day, emptyState, muted, number, titleLink } from "../shell/parts.js";
import { loadVocabulary, vocabulary } from "../shell/vocabulary.js";
import { Queue } from "./queue.js";

/** @typedef {import("../../common/types.js").Bookmark} Bookmark */

export function oneAtATime() {
  let queue = new Queue();
  let position = 0;
  /** @type {Bookmark | undefined} */
  let bookmark;
  let busy = false;

  const editor = tagEditor({
    vocabulary,
    async suggest(picked) {
      if (!bookmark) return [];
      const { url, title, description } = bookmark;
      return suggestTags({ url, title, description, at: bookmark.date_added ?? undefined }, picked);
    },
    onSubmit: saveAndGoOn,
    onError: report,
  });
  const about = el("div", { class: "subject", "aria-live": "polite" });
  const progress = el("span", { class: "muted progress" });
  const back = keyButton("Back", "PageUp", () => step(-1));
  const controls = el(
    "div",
    { class: "row step-controls" },
    progress,
    back,
    keyButton("Skip", "PageDown", () => step(1)),
    keyButton("Save and next", "Enter", saveAndGoOn, "primary"),
  );
  const stepper = el(
    "div",
    { class: "card stepper", hidden: true, onkeydown: press },
    about,
    editor.element,
    controls,
  );
  const end = el("div");

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (!["PageUp", "PageDown"].includes(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(event.key === "PageUp" ? -1 : 1);
  }

  /** A key that repeats must not pass over a bookmark unseen. @param {() => Promise<unknown>} action */
  async function alone(action) {
    if (busy) return;
    busy = true;
    await attempt(action);
    busy = false;
  }

  /** @param {number} by */
  function step(by) {
    return alone(() => show(Math.max(0, position + by)));
  }

  function saveAndGoOn() {
    return alone(async () => {
      const tags = editor.commit();
      if (bookmark && `${tags}` !== `${bookmark.tag_names}`) {
        const body = { tag_names: await withLaterTags(bookmark, tags), suggested: editor.shown() };
        queue.replace(position, await request("PATCH", `/api/bookmarks/${bookmark.id}/`, body));
        refreshCounts();
        if (
          without(
            tags,
            vocabulary.tags.map(({ name }) => name),
          ).length
        )
          loadVocabulary();
      }
      await show(position + 1);
    });
  }

  /** @param {number} to */
  async function show(to) {
    bookmark = await queue.at(to);
    position = to;
    stepper.hidden = !bookmark;
    fill(end, !bookmark && finished());
    if (!bookmark) return end.querySelector("button")?.focus();
    fill(about, describe(bookmark));
    fill(
      progress,
      `${number(queue.untagged)} to go`,
      queue.tagged > 0 && ` · ${number(queue.tagged)} tagged`,
    );
    back.disabled = position === 0;
    editor.reset(bookmark.tag_names);
    editor.input.focus();
  }

  function finished() {
    const again = () => {
      queue = new Queue();
      alone(() => show(0));
    };
    const done = queue.tagged ? `You tagged ${counted(queue.tagged, "bookmark")}. ` : "";
    const goBack = position > 0 && button("Back", () => step(-1));
    if (!queue.untagged)
      return emptyState(
        "done",
        "Nothing left to tag",
        `${done}Untagged bookmarks will wait here.`,
        goBack,
      );
    const skipped = `${done}${number(queue.untagged)} skipped.`;
    return emptyState(
      "done",
      "That was the last one",
      skipped,
      button("Go through the rest", again),
      goBack,
    );
  }

  function refresh() {
    loadVocabulary();
    if (bookmark) return editor.refresh();
    return alone(() => show(position));
  }

  return { element: el("div", {}, stepper, end), refresh };
}

/** @param {Bookmark} bookmark */
function describe(bookmark) {
  const text = bookmark.notes || bookmark.description;
  const folders = bookmark.folders.map((path) => el("bdi", {}, path.join(" / ")));
  return [
    el("h2", {}, titleLink(bookmark)),
    el("p", { class: "facts" }, el("bdi", {}, bookmark.url), day(bookmark.date_added), folders),
    muted(el("bdi", {}, text)),
  ];
}

/**
 * @param {string} label
 * @param {string} key
 * @param {() => unknown} action
 * @param {string} [kind]
 */
function keyButton(label, key, action, kind) {
  const hint = el("kbd", { "aria-hidden": true }, key.replace("Page", "Page "));
  return button([label, hint], action, { class: kind, "aria-keyshortcuts": key });
}
