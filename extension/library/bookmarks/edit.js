/** The dialog that edits a bookmark, or adds one by its address. */

import { messageOf, request, suggestTags } from "../../common/api.js";
import { el, toggle } from "../../common/dom.js";
import { tagEditor } from "../../common/tag-editor.js";
import { without } from "../../common/vocabulary.js";
import { changed } from "../shell/changes.js";
import { openDialog } from "../shell/dialog.js";
import { notify } from "../shell/notices.js";
import { field } from "../shell/parts.js";
import { loadVocabulary, vocabulary } from "../shell/vocabulary.js";
import { folderField } from "./folder-field.js";

/** @typedef {import("../../common/types.js").Bookmark} Bookmark */
/** @typedef {Pick<Bookmark, "url" | "title" | "description" | "notes" | "tag_names" | "folders" | "unread" | "private">} Fields */

/** @type {Fields} */
const BLANK = {
  url: "",
  title: "",
  description: "",
  notes: "",
  tag_names: [],
  folders: [],
  unread: false,
  private: false,
};

export function addBookmark() {
  bookmarkDialog("Add a bookmark", BLANK, async (fields, suggested) => {
    await request("POST", "/api/bookmarks/", { ...fields, suggested, is_archived: false });
  });
}

/** @param {Bookmark} bookmark */
export function editBookmark(bookmark) {
  const path = `/api/bookmarks/${bookmark.id}/`;
  bookmarkDialog("Edit bookmark", bookmark, async (fields, suggested) => {
    if (fields.tag_names) fields.tag_names = await withLaterTags(bookmark, fields.tag_names);
    await request("PATCH", path, { ...fields, ...(fields.tag_names && { suggested }) });
  });
}

/**
 * The tags that the person chose, with what another window has added or removed meanwhile.
 * @param {Bookmark} opened
 * @param {string[]} chosen
 */
export async function withLaterTags(opened, chosen) {
  const now = (await request("GET", `/api/bookmarks/${opened.id}/`)).tag_names;
  const kept = without(chosen, without(opened.tag_names, now));
  return [...kept, ...without(now, [...opened.tag_names, ...kept])];
}

/**
 * @param {string} heading
 * @param {Fields} start
 * @param {(changes: Partial<Fields>, suggested: string[]) => Promise<unknown>} save
 */
function bookmarkDialog(heading, start, save) {
  const ask = () => editor.refresh();
  const url = el("input", {
    name: "url",
    value: start.url,
    required: true,
    spellcheck: "false",
    onchange() {
      // An address is often typed as `example.org/page`.
      url.value = url.value.trim().replace(/^(?=.)(?![\w+-]+:\D)/, "https://");
      ask();
    },
  });
  const title = el("input", { name: "title", value: start.title, dir: "auto", onchange: ask });
  const notes = el("textarea", { name: "notes", rows: 2, dir: "auto" }, start.notes);
  const description = el(
    "textarea",
    { name: "description", rows: 2, dir: "auto" },
    start.description,
  );
  const folders = folderField(start.folders);
  const switches = [
    toggle("Read later", { name: "unread", checked: start.unread }),
    toggle("Private", { name: "private", checked: start.private }),
  ];
  const problem = el("p", { class: "muted" });
  const editor = tagEditor({
    vocabulary,
    async suggest(picked) {
      const page = { url: url.value, title: title.value, description: description.value };
      return page.url.trim() ? suggestTags(page, picked) : [];
    },
    onSubmit: () => form.requestSubmit(),
    onError: (error) => (problem.textContent = `No suggestions: ${messageOf(error)}`),
  });
  editor.reset(start.tag_names);

  /** @returns {Fields} */
  const read = () => ({
    url: url.value.trim(),
    title: title.value,
    description: description.value,
    notes: notes.value,
    tag_names: editor.commit(),
    folders: folders.commit(),
    unread: switches[0].matches(":has(:checked)"),
    private: switches[1].matches(":has(:checked)"),
  });
  // A field changes some texts merely by holding them, such as their line breaks.
  const untouched = new Map(Object.entries(read()));

  const form = openDialog({
    title: heading,
    content: [
      field("Address", url),
      field("Title", title),
      editor.element,
      problem,
      el("div", { class: "pair" }, field("Your notes", notes), field("Description", description)),
      el("div", { class: "row filing" }, folders.element, switches),
    ],
    action: "Save",
    focus: start.url ? editor.input : url,
    async submit() {
      const changes = Object.entries(read()).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(untouched.get(name)),
      );
      if (!changes.length) return;
      await save(Object.fromEntries(changes), editor.shown());
      notify("Saved.");
      changed();
    },
  });
  form.classList.add("wide");
  loadVocabulary();
}
