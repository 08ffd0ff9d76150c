/** One tab in the list of all tabs, with its own tags and suggestions. */

import { findBookmark, suggestTags } from "../common/api.js";
import { el } from "../common/dom.js";
import { tagEditor } from "../common/tag-editor.js";
import { without } from "../common/vocabulary.js";
import { draftOf } from "./drafts.js";

/**
 * @param {{url: string, title: string, isPrivate: boolean}} tab
 * @param {import("../common/vocabulary.js").Vocabulary} vocabulary
 * @param {() => unknown} onSubmit
 */
export function tabRow(tab, vocabulary, onSubmit) {
  const { url, title } = tab;
  const draft = draftOf(tab);
  const chosen = el("input", { type: "checkbox", checked: true });
  const state = el("span", { class: "muted" });
  /** @type {string[]} */
  let savedTags = [];
  let mayAsk = false;

  const removed = () => without(savedTags, editor.tags());
  const editor = tagEditor({
    vocabulary,
    label: `Tags for ${title || url}`,
    suggest: async (tags) => (mayAsk ? suggestTags({ url, title }, tags) : []),
    onSubmit,
    async onChange() {
      const added = without(editor.tags(), savedTags);
      await draft.write({ ...(await draft.read()), added, removed: removed(), typing: "" });
    },
  });
  const identity = [el("strong", {}, title || url), el("span", { class: "muted" }, url)];
  const element = el(
    "div",
    { class: "tab card stack unasked", role: "group", "aria-label": title || url },
    el("label", { class: "row" }, chosen, el("span", { class: "identity" }, identity), state),
    editor.element,
  );
  const restored = draft.read().then((edits) => {
    editor.setTags([...(edits?.added ?? []), ...editor.tags()]);
    return edits?.removed ?? [];
  });

  return {
    element,
    editor,
    discardDraft: draft.discard,
    isChosen: () => chosen.checked,
    async ask() {
      mayAsk = true;
      element.classList.remove("unasked");
      const saved = await findBookmark(url);
      savedTags = saved?.tag_names ?? [];
      state.textContent = saved ? "Saved already" : "";
      editor.setTags([...without(savedTags, await restored), ...editor.tags()]);
      await editor.refresh();
    },
    stopAsking() {
      mayAsk = false;
      element.classList.add("unasked");
    },
    /**
     * @param {string[]} tagsForAll
     * @returns {import("../common/types.js").Save}
     */
    toSave(tagsForAll) {
      const own = editor.commit();
      return {
        url,
        title,
        tag_names: [...own, ...without(tagsForAll, own)],
        removed_tags: without(removed(), tagsForAll),
        suggested: editor.shown(),
        private: tab.isPrivate || undefined,
      };
    },
  };
}
