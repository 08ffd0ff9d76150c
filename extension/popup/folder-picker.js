/** The browser folder that a save goes to, with the likely ones first. */

import { copiesOf, readFolders } from "../common/browser-bookmarks.js";
import { byId, el, fill } from "../common/dom.js";

/** @typedef {import("../common/browser-bookmarks.js").BrowserFolder} BrowserFolder */

/**
 * The folder's own name comes first, where typing finds it and a narrow list can't cut it off.
 * @param {BrowserFolder} folder
 */
function option({ id, path }) {
  const parents = path.slice(0, -1).join(" › ");
  return el("option", { value: id }, path.at(-1), parents && ` (${parents})`);
}

/**
 * A confident suggestion is chosen, unless the browser has the page already or the person chose.
 * @param {() => string} url
 * @param {() => string | undefined} chosen The person's own choice so far.
 * @param {(id: string) => unknown} onChoose
 */
export function folderPicker(url, chosen, onChoose) {
  const select = byId("folder", HTMLSelectElement);
  const all = el("optgroup", { label: "All folders" });
  const likely = el("optgroup", { label: "Suggested", hidden: true });
  /** @type {Promise<{folders: BrowserFolder[], current?: string}> | undefined} */
  let loading;

  async function load() {
    const [folders, copies] = await Promise.all([readFolders(), copiesOf(url())]);
    fill(all, folders.map(option));
    fill(select, likely, all);
    return { folders, current: copies.at(0)?.parentId };
  }

  select.addEventListener("change", () => onChoose(select.value));
  byId("folder-row").hidden = false;
  return {
    value: () => select.value || chosen(),
    /** @param {import("../common/types.js").FolderSuggestion[]} suggestions */
    async suggest(suggestions) {
      const { folders, current } = await (loading ??= load());
      if (document.activeElement === select && select.value) return;
      const byPath = new Map(folders.map((folder) => [JSON.stringify(folder.path), folder]));
      const found = suggestions.flatMap(({ path, confident }) => {
        const folder = byPath.get(JSON.stringify(path));
        return folder ? [{ ...folder, confident }] : [];
      });
      fill(likely, found.slice(0, 3).map(option));
      likely.hidden = !found.length;
      const sure = found.find(({ confident }) => confident);
      const usual = folders.find(({ isDefault }) => isDefault) ?? folders[0];
      const ids = [chosen(), current, sure?.id, usual.id];
      select.value = ids.find((id) => folders.some((folder) => folder.id === id)) ?? "";
      drawOffer(select.value === usual.id && !chosen() && !current ? found[0] : undefined);
    },
  };

  /**
   * One click takes a suggestion that is not safe enough to be chosen unasked.
   * @param {BrowserFolder} [folder]
   */
  function drawOffer(folder) {
    const offer = byId("folder-offer");
    offer.hidden = !folder || folder.id === select.value;
    if (!folder) return;
    offer.textContent = `${folder.path.at(-1)}?`;
    offer.title = `Save in ${folder.path.join(" › ")}`;
    offer.onclick = () => {
      select.value = folder.id;
      offer.hidden = true;
      onChoose(folder.id);
    };
  }
}
