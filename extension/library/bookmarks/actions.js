/** What can be done to one bookmark or to many. Each is one change that can be undone. */

import { tagEditor } from "../../common/tag-editor.js";
import { applyChange } from "../shell/changes.js";
import { openDialog } from "../shell/dialog.js";
import { attempt } from "../shell/gate.js";
import { muted } from "../shell/parts.js";
import { loadVocabulary, vocabulary } from "../shell/vocabulary.js";

/** @typedef {{ids: number[]} | {q: string, archived: boolean}} Target */

/**
 * @param {Target} target
 * @param {() => unknown} [onDone]
 */
export function actionsFor(target, onDone) {
  /**
   * @param {object} change
   * @param {(bookmarks: string) => string} describe
   */
  async function post(change, describe) {
    await applyChange("/api/bookmarks/bulk/", { ...target, ...change }, describe);
    onDone?.();
  }

  /**
   * @param {string} action
   * @param {(bookmarks: string) => string} describe
   */
  const simple = (action, describe) => () => attempt(() => post({ action }, describe));

  /**
   * @param {string} action
   * @param {string} title
   * @param {(bookmarks: string) => string} describe
   */
  const withTags = (action, title, describe) => (/** @type {string} */ about) =>
    askForTags(title, about, (tags) => post({ action, tags }, describe));

  return {
    tag: withTags("tag", "Add tags", (some) => `Tagged ${some}.`),
    untag: withTags("untag", "Remove tags", (some) => `Removed tags from ${some}.`),
    archive: simple("archive", (some) => `Archived ${some}.`),
    unarchive: simple("unarchive", (some) => `Restored ${some}.`),
    read: simple("read", (some) => `Marked ${some} as read.`),
    unread: simple("unread", (some) => `Marked ${some} to read later.`),
    delete: simple("delete", (some) => `Deleted ${some}.`),
  };
}

/**
 * @param {string} title
 * @param {string} about
 * @param {(tags: string[]) => Promise<unknown>} apply
 */
function askForTags(title, about, apply) {
  const editor = tagEditor({ vocabulary, onSubmit: () => form.requestSubmit() });
  const form = openDialog({
    title,
    content: [muted(about), editor.element],
    action: title,
    focus: editor.input,
    async submit() {
      const tags = editor.commit();
      if (!tags.length) throw new Error("Type at least one tag.");
      await apply(tags);
    },
  });
  loadVocabulary();
}
