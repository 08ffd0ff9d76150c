/** The options of this browser, as a view. Only for the extension. */

import { firefoxTagFolders } from "./browser-bookmarks.js";
import { portField } from "./connection-view.js";
import { el, fill, toggle, uniqueId } from "./dom.js";
import { getOptions, setOptions } from "./options.js";

const ALL_PAGES = { origins: ["http://*/*", "https://*/*"] };

/**
 * @param {string} name
 * @param {string} label
 * @param {string} about
 * @param {boolean} checked
 * @param {(box: HTMLInputElement) => unknown} [change] By default, stores the option of that name.
 */
function option(
  name,
  label,
  about,
  checked,
  change = (box) => setOptions({ [name]: box.checked }),
) {
  const id = uniqueId("about");
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => change(event.target);
  const control = toggle(label, { name, checked, onchange, "aria-describedby": id });
  return el("div", { class: "option" }, control, el("p", { id, class: "muted" }, about));
}

/** @param {HTMLInputElement} box */
async function changePageAccess(box) {
  if (box.checked) box.checked = await chrome.permissions.request(ALL_PAGES);
  else await chrome.permissions.remove(ALL_PAGES);
}

/** The switches and the port. */
export function optionsView() {
  const view = el("div", { class: "stack" });

  async function draw() {
    const [options, readsPages, tagFolders] = await Promise.all([
      getOptions(),
      chrome.permissions.contains(ALL_PAGES),
      firefoxTagFolders(),
    ]);
    fill(
      view,
      option(
        "mirror",
        "Also save to the browser’s bookmarks",
        "They then reach your other devices by the browser’s own sync.",
        options.mirror,
      ),
      option(
        "star",
        "The browser’s star saves to Folktag",
        "Suggestions come up once the browser’s own dialog has closed.",
        options.star,
      ),
      option(
        "readPages",
        "Read the page when you press the star",
        "Gives better tags. The browser asks you to allow access to all sites.",
        readsPages,
        changePageAccess,
      ),
      option(
        "catchUp",
        "Follow the browser’s bookmarks",
        "Brings in all of them, and later those that you add, move or remove.",
        options.catchUp,
      ),
      tagFolders &&
        option(
          "firefoxTags",
          "Write tags into Firefox’s own tags",
          "For pages that you save from now on, if Firefox has them as bookmarks.",
          options.firefoxTags,
        ),
      portField(),
    );
  }

  chrome.storage.local.onChanged.addListener(({ catchUp, port }) => {
    const field = view.querySelector("input[name=port]");
    if (port?.newValue && field instanceof HTMLInputElement) field.value = String(port.newValue);
    const box = view.querySelector("input[name=catchUp]");
    if (catchUp && box instanceof HTMLInputElement) box.checked = !!catchUp.newValue;
  });
  draw();
  return view;
}
