/** What to say when the list has nothing in it. */

import { el } from "../../common/dom.js";
import { inExtension } from "../../common/platform.js";
import { showShortcuts } from "../shell/help.js";
import { button, emptyState } from "../shell/parts.js";
import { linkTo } from "../shell/route.js";

/**
 * @param {string} place
 * @param {string} q What was searched for.
 */
export function nothingFound(place, q) {
  /** @type {(label: string, href: string, kind?: string) => HTMLElement} */
  const link = (label, href, kind = "") => el("a", { href, class: `button ${kind}` }, label);
  if (q) {
    return emptyState(
      "search",
      "Nothing found",
      "Every word must begin a word of the title, address, notes or tags.",
      place === "bookmarks"
        ? link("Search the archive", linkTo("archive", { q }))
        : link("Search all bookmarks", linkTo("bookmarks", { q })),
      button("How to search", showShortcuts),
    );
  }
  if (place === "later") {
    return emptyState(
      "clock",
      "Nothing to read later",
      "Pages that you mark “Read later” wait here.",
    );
  }
  if (place === "archive") {
    const advice = "Archiving takes a bookmark out of your list without deleting it.";
    return emptyState("archive", "The archive is empty", advice);
  }
  const saving = inExtension ? "Folktag’s toolbar button" : "the bookmarklet";
  return emptyState(
    "bookmark",
    "No bookmarks yet",
    `Bring in the ones you have, so that Folktag can learn your tags. Save new pages with ${saving}.`,
    link("Import bookmarks", linkTo("import"), "primary"),
    !inExtension && link("Get the bookmarklet", linkTo("settings")),
  );
}
