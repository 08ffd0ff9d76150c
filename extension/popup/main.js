/** The save form: the toolbar popup, and the window that the bookmarklet opens. */

import { byId } from "../common/dom.js";
import { openTabsPage } from "../common/handover.js";
import { getOptions } from "../common/options.js";
import { inExtension, libraryUrl } from "../common/platform.js";
import { questionsAbout } from "./questions.js";
import { canBookmark, findTarget, isWindowed } from "./target.js";

// The form's code loads while the browser and the server are being asked.
const known = Promise.all([findTarget(), getOptions()]);
const editing = import("./editing.js");

document.body.classList.toggle("windowed", isWindowed);
byId("all-tabs").hidden = isWindowed;
byId("all-tabs").addEventListener("click", async () => {
  await openTabsPage((await chrome.windows.getCurrent()).id);
  window.close();
});
byId("library").addEventListener("click", async () => {
  if (inExtension) await chrome.tabs.create({ url: libraryUrl() });
  else window.open(libraryUrl(), "_blank", "noopener");
  if (!isWindowed) window.close();
});
// A bookmarklet that finds its window still open only changes the fragment.
window.addEventListener("hashchange", () => location.reload());

const [target, options] = await known;
byId("title", HTMLInputElement).value = target.title;
byId("address").textContent = target.url.replace(/^https?:\/\//, "");
byId("address").title = target.url;
if (canBookmark(target.url)) {
  const mirrored = inExtension && options.mirror;
  const questions = questionsAbout(target, mirrored);
  (await editing).editPage(target, questions, mirrored);
} else {
  (await import("./states.js")).conclude("unsupported");
}
