/** Bringing bookmarks in and taking them out. */

import { download } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { importView } from "../../common/import-view.js";
import { inExtension } from "../../common/platform.js";
import { changed } from "../shell/changes.js";
import { attempt } from "../shell/gate.js";
import { icon } from "../shell/icons.js";
import { button, card, entry, muted, page, slowButton } from "../shell/parts.js";
import { previewFoldersAsTags } from "./folders.js";
import { importFiles, markUndoneImports, reports } from "./import.js";

const FORMATS = [
  ["json", "JSON", "Every field. The one to keep as your own copy."],
  ["html", "HTML", "For Firefox, Chrome, Safari and most bookmark services."],
  ["csv", "CSV", "For a spreadsheet."],
];

/** @returns {import("../shell/route.js").View} */
export function transferView() {
  const exports = FORMATS.map(([format, name, about]) =>
    entry(
      name,
      [about],
      slowButton("Download", () => attempt(() => saveExport(format)), {
        "aria-label": `Download ${name}`,
      }),
    ),
  );
  const element = page(
    "Import and export",
    "Importing merges with what you have, keeps your edits, and can be undone.",
    reports,
    inExtension && card("Import from this browser", importView({ onImported: changed })),
    card("Import a file", dropZone()),
    card(
      "Folders into tags",
      el(
        "div",
        { class: "row spread" },
        muted("Give each bookmark the names of its folders as tags. You see the tags first."),
        slowButton("Preview", () => attempt(previewFoldersAsTags)),
      ),
    ),
    card("Export", el("ul", { class: "entries" }, exports)),
  );
  return { element, refresh: markUndoneImports };
}

function dropZone() {
  const picker = el("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    importFiles([...(picker.files ?? [])]);
    picker.value = "";
  });
  return el(
    "div",
    { class: "drop-zone" },
    icon("upload"),
    el("p", { class: "name" }, "Drop a file anywhere on this page"),
    muted(
      "An export from any browser, Pinboard, Pocket, Raindrop, linkding and others, or a list of addresses.",
    ),
    button("Choose a file", () => picker.click(), { class: "primary" }),
    picker,
  );
}

/** @param {string} format */
async function saveExport(format) {
  const href = URL.createObjectURL(await download(`/api/export/?format=${format}`));
  const today = new Date().toLocaleDateString("sv");
  el("a", { href, download: `folktag-${today}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
