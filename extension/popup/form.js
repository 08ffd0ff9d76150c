/** The form's fields: what is saved already, with the person's edits laid over it. */

import { byId } from "../common/dom.js";
import { without } from "../common/vocabulary.js";

/**
 * The server's bookmark, or a save that is `waiting` to become one.
 * @typedef {import("../common/types.js").Save
 *   & {id?: number, date_added?: string | null, waiting?: boolean}} Saved
 */

/**
 * @param {string} first
 * @param {string} second
 */
const bothNotes = (first, second) =>
  first.includes(second) ? first : [first, second].filter(Boolean).join("\n\n");

/**
 * The saved bookmark and the draft can each arrive after typing has begun, and overwrite none of it.
 * @param {import("./target.js").Target} target
 * @param {import("../common/tag-editor.js").TagEditor} editor
 * @param {(edits: import("./drafts.js").Edits) => unknown} onEdit
 */
export function bookmarkForm(target, editor, onEdit) {
  const title = byId("title", HTMLInputElement);
  const notes = byId("notes", HTMLTextAreaElement);
  const unread = byId("unread", HTMLInputElement);
  const isPrivate = byId("private", HTMLInputElement);

  /** @type {Saved | null} */
  let saved = null;
  /** @type {import("./drafts.js").Edits} */
  let edits = { added: [], removed: [], typing: "" };

  /**
   * Setting a field to the value it has would move its caret.
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   * @param {string} value
   */
  function put(field, value) {
    if (field.value !== value) field.value = value;
  }

  function draw() {
    const typedNote = edits.notes ?? target.selection;
    put(title, edits.title ?? (saved?.title || target.title));
    put(notes, edits.notesSeen ? typedNote : bothNotes(saved?.notes ?? "", typedNote));
    unread.checked = edits.unread ?? saved?.unread ?? false;
    isPrivate.checked = edits.private ?? saved?.private ?? target.isPrivate;
    editor.setTags([...without(saved?.tag_names ?? [], edits.removed), ...edits.added]);
  }

  /** @param {Partial<typeof edits>} changes */
  function edit(changes) {
    edits = { ...edits, ...changes };
    onEdit(edits);
  }

  function noteTags() {
    const before = saved?.tag_names ?? [];
    const removed = without(saved ? before : edits.removed, editor.tags());
    edit({ added: without(editor.tags(), before), removed, typing: editor.input.value });
  }

  title.addEventListener("input", () => edit({ title: title.value }));
  notes.addEventListener("input", () => edit({ notes: notes.value, notesSeen: !!saved }));
  unread.addEventListener("change", () => edit({ unread: unread.checked }));
  isPrivate.addEventListener("change", () => edit({ private: isPrivate.checked }));
  editor.input.addEventListener("input", noteTags);
  draw();

  return {
    edit,
    noteTags,
    edits: () => edits,
    saved: () => saved,
    /** @param {Saved | null} bookmark */
    setSaved(bookmark) {
      saved = bookmark;
      draw();
    },
    /** @param {typeof edits} draft */
    restore(draft) {
      edits = {
        ...draft,
        ...edits,
        added: [...draft.added, ...edits.added],
        removed: draft.removed,
      };
      if (draft.notes !== undefined) edits.notes = bothNotes(draft.notes, target.selection);
      editor.input.value ||= draft.typing;
      draw();
    },
    /** Keeps all that the form shows as edits, for a bookmark that has just been removed. */
    detach() {
      saved = null;
      const flags = { unread: unread.checked, private: isPrivate.checked };
      edits = { ...edits, ...flags, title: title.value, notes: notes.value, notesSeen: true };
      edits = { ...edits, added: editor.tags(), removed: [] };
    },
    /**
     * Replaces only what the person has seen. Otherwise the server merges, and erases nothing.
     * @returns {import("../common/types.js").Save}
     */
    toSave() {
      const tag_names = editor.commit();
      const replace = !!(saved?.waiting ? saved.replace : saved);
      return {
        url: saved?.url ?? target.url,
        title: title.value.trim(),
        notes: notes.value,
        tag_names,
        removed_tags: edits.removed,
        suggested: editor.shown(),
        replace,
        is_archived: false,
        unread: replace || unread.checked ? unread.checked : undefined,
        private: replace || isPrivate.checked ? isPrivate.checked : undefined,
      };
    },
  };
}
