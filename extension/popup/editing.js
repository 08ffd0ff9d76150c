/** Joins the form to the server: suggestions, the saved bookmark, saving and removing. */

import { isRefusal, messageOf, request } from "../common/api.js";
import { byId } from "../common/dom.js";
import { inBackground } from "../common/messages.js";
import { inExtension } from "../common/platform.js";
import { tagEditor } from "../common/tag-editor.js";
import { Vocabulary } from "../common/vocabulary.js";
import { discardOldDrafts, draftOf, waitingSave } from "./drafts.js";
import { folderPicker } from "./folder-picker.js";
import { bookmarkForm } from "./form.js";
import * as states from "./states.js";

const QUEUED_SHOWN_MS = 2500;

/**
 * @param {import("./target.js").Target} target
 * @param {import("./questions.js").Questions} questions
 * @param {boolean} mirrored Whether a save also goes to the browser's bookmarks.
 */
export async function editPage(target, questions, mirrored) {
  const draft = draftOf(target);
  const vocabulary = new Vocabulary();
  let mayAsk = false;
  let saving = false;
  let troubled = false;

  const editor = tagEditor({
    vocabulary,
    suggest,
    onChange: () => form.noteTags(),
    onError: showTrouble,
  });
  const form = bookmarkForm(target, editor, draft.write);
  const savedUrl = () => form.saved()?.url ?? target.url;
  const chosenFolder = () => form.edits().folderId;
  const folders = mirrored
    ? folderPicker(savedUrl, chosenFolder, (folderId) => form.edit({ folderId }))
    : null;

  /** @param {string[]} tags */
  async function suggest(tags) {
    if (!mayAsk || troubled) return [];
    const answer = await questions.suggest(byId("title", HTMLInputElement).value, tags);
    const empty = !answer.suggestions.length && !editor.shown().length;
    if (!troubled) states.instead(editor.offers, ...(empty ? states.noSuggestions() : []));
    folders?.suggest(answer.folders ?? []);
    return answer.suggestions;
  }

  /** @param {unknown} error */
  function showTrouble(error) {
    if (troubled) return;
    // What the server refuses, such as an overlong tag, the person's next edit may mend.
    troubled = !isRefusal(error);
    states.instead(editor.offers, ...states.connectionTrouble(error, askAgain));
    folders?.suggest([]);
  }

  function askAgain() {
    editor.input.focus();
    return ask();
  }

  function drawSaved() {
    const saved = form.saved();
    states.showState(saved ? states.savedState(saved) : target.starred ? "Saved" : "");
    byId("remove").hidden = !saved?.id;
    byId("save").textContent = saved || target.starred ? "Update" : "Save";
  }

  async function ask() {
    mayAsk = true;
    troubled = false;
    states.instead(editor.offers);
    try {
      let saved = await questions.bookmark();
      if (form.saved()?.waiting) {
        // That save must arrive first, or the form would show the bookmark as it was before.
        await inBackground("flush");
        saved = await questions.bookmark();
      }
      form.setSaved((form.saved()?.waiting && (await waitingSave(target.url))) || saved);
      drawSaved();
      if (!questions.details()) target.details.then(editor.refresh);
      await editor.refresh();
      performance.mark("suggestions shown");
      await vocabulary.load();
      performance.mark("vocabulary loaded");
    } catch (error) {
      return showTrouble(error);
    }
    if (!inExtension || troubled) return;
    inBackground("flush");
    const notices = await import("./notices.js");
    await notices.showNotices(() => vocabulary.load().then(editor.refresh));
  }

  /** @param {() => Promise<void>} action */
  async function attempt(action) {
    if (saving) return;
    saving = true;
    byId("error").textContent = "";
    byId("save").setAttribute("aria-disabled", "true");
    await action().catch((error) => (byId("error").textContent = messageOf(error)));
    byId("save").removeAttribute("aria-disabled");
    saving = false;
  }

  async function save() {
    const description = form.saved()?.description || questions.details()?.description;
    const bookmark = { ...form.toSave(), description };
    const order = { bookmark, folderId: folders?.value(), move: !!chosenFolder() };
    // The draft goes now, since the popup may be closed before the answer comes.
    const [outcome] = await Promise.all([deliver(order), draft.discard()]).catch(async (error) => {
      await draft.write(form.edits());
      throw error;
    });
    states.conclude(outcome);
    setTimeout(() => window.close(), outcome === "queued" ? QUEUED_SHOWN_MS : 0);
  }

  async function remove() {
    const saved = form.saved();
    if (!saved?.id) return;
    if (inExtension) await inBackground("remove", { id: saved.id, url: saved.url });
    else await request("DELETE", `/api/bookmarks/${saved.id}/`);
    await draft.discard();
    target.starred = false;
    form.detach();
    drawSaved();
    states.showState("Removed");
    editor.input.focus();
  }

  byId("save").addEventListener("click", () => attempt(save));
  byId("remove").addEventListener("click", () => attempt(remove));
  document.addEventListener("keydown", (event) => {
    if (!meansSave(event) || byId("form").hidden) return;
    event.preventDefault();
    attempt(save);
  });
  byId("editor").append(editor.element);
  editor.input.focus();

  const [edits, waiting] = await Promise.all([draft.read(), waitingSave(target.url)]);
  if (waiting) form.setSaved(waiting);
  if (edits) form.restore(edits);
  drawSaved();
  if (target.isPrivate) {
    states.instead(editor.offers, ...states.privateWindow(askAgain));
    folders?.suggest([]);
  } else {
    await ask();
  }
  await discardOldDrafts();
}

/**
 * @param {import("../common/messages.js").SaveOrder} order
 * @returns {Promise<"saved" | "queued">}
 */
async function deliver(order) {
  if (inExtension) return inBackground("save", [order]);
  await request("POST", "/api/bookmarks/", order.bookmark);
  return "saved";
}

/**
 * Enter saves, except where it has a meaning of its own. With Ctrl or Command it always does.
 * @param {KeyboardEvent} event
 */
function meansSave({ key, target, isComposing, defaultPrevented, repeat, ctrlKey, metaKey }) {
  if (key !== "Enter" || isComposing || defaultPrevented || repeat) return false;
  return ctrlKey || metaKey || target instanceof HTMLInputElement || target === document.body;
}
