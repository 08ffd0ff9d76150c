/** What the extension has to say below the form. It comes last, so it moves nothing. */

import { byId, el } from "../common/dom.js";
import { openFormWindow } from "../common/handover.js";
import { importView } from "../common/import-view.js";
import { getOptions, setOptions } from "../common/options.js";
import { storage, storedUnder } from "../common/platform.js";
import { REFUSED } from "../common/stored-saves.js";
import { draftOf } from "./drafts.js";

/** Saves that the server refused after their popup had closed. Each can be opened and mended. */
async function showRefusals() {
  for (const [key, { title, reason, save }] of await storedUnder(REFUSED)) {
    const dismiss = async () => {
      await storage.remove(key);
      notice.remove();
    };
    const edit = async () => {
      await reopen(key, save);
      window.close();
    };
    const notice = el(
      "div",
      { class: "notice error row" },
      el("p", {}, `“${(title || save.url).slice(0, 60)}” wasn’t saved. ${reason}`),
      save && el("button", { type: "button", onclick: edit }, "Edit"),
      el("button", { type: "button", onclick: dismiss }, "Discard"),
    );
    byId("notices").append(notice);
  }
}

/**
 * @param {string} key
 * @param {import("../common/types.js").Save} save
 */
async function reopen(key, { url, title, notes, tag_names, unread, private: isPrivate }) {
  const edits = { title, notes, unread, private: isPrivate };
  await draftOf({ url, isPrivate: false }).write({
    ...edits,
    added: tag_names,
    removed: [],
    typing: "",
  });
  await storage.remove(key);
  await openFormWindow({ url });
}

/** @param {() => unknown} onImported */
async function offerImport(onImported) {
  const { offerImport, catchUp } = await getOptions();
  if (!offerImport || catchUp) return;
  const { linked = [] } = await storage.get("linked");
  // If all of the browser's bookmarks were saved through Folktag, there is nothing to import.
  const recent = await chrome.bookmarks.getRecent(linked.length + 1);
  if (recent.length <= linked.length) return;
  const onDeclined = async () => {
    await setOptions({ offerImport: false });
    notice.remove();
  };
  const notice = el("div", { class: "notice" }, importView({ onImported, onDeclined }));
  byId("notices").append(notice);
}

/** @param {() => unknown} onImported */
export async function showNotices(onImported) {
  byId("notices").replaceChildren();
  await showRefusals();
  await offerImport(onImported);
}
