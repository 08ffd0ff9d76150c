/** Saves all tabs of a window, with tags for each. */

import { messageOf } from "../common/api.js";
import { byId, counted, el, fill } from "../common/dom.js";
import { inBackground } from "../common/messages.js";
import { libraryUrl } from "../common/platform.js";
import { tagEditor } from "../common/tag-editor.js";
import { Vocabulary } from "../common/vocabulary.js";
import { connectionTrouble, privateWindow } from "./states.js";
import { tabRow } from "./tab-row.js";
import { canBookmark, originalUrl } from "./target.js";

/** @type {chrome.permissions.Permissions} */
const PERMISSION = { permissions: ["tabs"] };

const vocabulary = new Vocabulary();
const forAll = tagEditor({ vocabulary, label: "Tags for all of them" });
const saveButton = byId("save", HTMLButtonElement);
/** @type {ReturnType<typeof tabRow>[]} */
let rows = [];

const chosenRows = () => rows.filter((row) => row.isChosen());

/** @param {import("../common/dom.js").Child[]} content */
function say(...content) {
  fill(byId("message"), content);
  byId("message").hidden = !content.length;
}

function drawCount() {
  saveButton.textContent = `Save ${counted(chosenRows().length, "tab")}`;
  saveButton.disabled = !chosenRows().length;
}

/** @param {number} index */
function focusAfter(index) {
  const next = rows.slice(index + 1).find((row) => row.isChosen());
  (next?.editor.input ?? saveButton).focus();
}

async function ask() {
  say();
  try {
    await vocabulary.load();
    for (const row of rows) row.element.classList.remove("unasked");
    for (const row of rows) await row.ask();
  } catch (error) {
    for (const row of rows) row.stopAsking();
    say(...connectionTrouble(error, ask));
  }
}

async function listTabs() {
  byId("permission").hidden = true;
  const windowId = Number(location.hash.slice(1)) || chrome.windows.WINDOW_ID_CURRENT;
  const tabs = (await chrome.tabs.query({ windowId }))
    .map(({ url = "", title = "", incognito }) => ({
      url: originalUrl(url),
      title,
      isPrivate: incognito,
    }))
    .filter(({ url }) => canBookmark(url));
  const distinct = [...new Map(tabs.map((tab) => [tab.url, tab])).values()];
  if (!distinct.length) return say("This window has no tabs that can be bookmarked.");
  rows = distinct.map((tab, index) => tabRow(tab, vocabulary, () => focusAfter(index)));
  fill(
    byId("tabs"),
    rows.map((row) => row.element),
  );
  byId("bar").hidden = false;
  drawCount();
  rows[0].editor.input.focus();
  if (distinct[0].isPrivate) say(...privateWindow(ask));
  else await ask();
}

async function save() {
  const chosen = chosenRows();
  const tags = forAll.commit();
  saveButton.disabled = true;
  try {
    const orders = chosen.map((row) => ({ bookmark: row.toSave(tags) }));
    const outcome = await inBackground("save", orders);
    await Promise.all(chosen.map((row) => row.discardDraft()));
    byId("bar").hidden = byId("tabs").hidden = true;
    const library = el("a", { href: libraryUrl() }, "Open the library");
    say(
      el("h2", {}, `Saved ${counted(chosen.length, "tab")}`),
      outcome === "queued" && el("p", {}, "They will be sent as soon as Folktag can take them."),
      el("p", {}, library),
    );
    library.focus();
  } catch (error) {
    say(el("p", { class: "error" }, `Not every tab was saved. ${messageOf(error)}`));
    byId("message").scrollIntoView();
    drawCount();
  }
}

forAll.input.placeholder = "Tags for all of them";
byId("for-all").append(forAll.element);
byId("tabs").addEventListener("change", drawCount);
byId("accept").addEventListener("click", () => {
  for (const row of chosenRows()) row.editor.acceptConfident();
});
saveButton.addEventListener("click", save);
byId("allow").addEventListener("click", async () => {
  if (await chrome.permissions.request(PERMISSION)) await listTabs();
});

if (await chrome.permissions.contains(PERMISSION)) {
  await listTabs();
} else {
  byId("permission").hidden = false;
  byId("allow").focus();
}
