/** The save form: the toolbar popup, and the window that the bookmarklet opens. */

import { byId } from "../common/dom.js";
import { openTabsPage } from "../common/handover.js";
import { getOptions } from "../common/options.js";
import { inExtension, libraryUrl } from "../common/platform.js";
import { editPage } from "./editing.js";
import { conclude } from "./states.js";
import { canBookmark, findTarget, isWindowed } from "./target.js";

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

const [target, options] = await Promise.all([findTarget(), getOptions()]);
byId("title", HTMLInputElement).value = target.title;
byId("address").textContent = target.url.replace(/^https?:\/\//, "");
byId("address").title = target.url;
if (canBookmark(target.url)) editPage(target, options);
else conclude("unsupported");
