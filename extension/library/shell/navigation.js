/** The sidebar. */

import { request } from "../../common/api.js";
import { byId, el, fill } from "../../common/dom.js";
import { showShortcuts } from "./help.js";
import { icon } from "./icons.js";
import { liveData } from "./live.js";

/** @type {Record<string, {label: string, icon: import("./icons.js").IconName, gap?: boolean}>} */
export const PLACES = {
  bookmarks: { label: "Bookmarks", icon: "bookmark" },
  later: { label: "Read later", icon: "clock" },
  archive: { label: "Archive", icon: "archive" },
  backlog: { label: "Tag the backlog", icon: "spark", gap: true },
  tags: { label: "Tidy tags", icon: "tag" },
  changes: { label: "Recent changes", icon: "undo" },
  import: { label: "Import and export", icon: "transfer", gap: true },
  settings: { label: "Settings", icon: "sliders" },
};

const untagged = el("span", { class: "count" });

export const refreshCounts = liveData(
  async () => (await request("GET", "/api/bookmarks/?q=!untagged&limit=1")).count,
  (count) => fill(untagged, count > 0 && count.toLocaleString("en")),
);

/** @param {string} current */
export function drawNavigation(current) {
  const links = Object.entries(PLACES).map(([place, { label, icon: name, gap }]) =>
    el(
      "a",
      {
        href: place === "bookmarks" ? "#" : `#${place}`,
        class: gap && "gap",
        title: label,
        "aria-current": place === current ? "page" : null,
      },
      icon(name),
      el("span", { class: "label" }, label),
      place === "backlog" && untagged,
    ),
  );
  const help = el(
    "button",
    { type: "button", class: "quiet", onclick: showShortcuts },
    icon("keyboard"),
    el("span", { class: "label" }, "Keys and search"),
  );
  fill(byId("navigation"), links, help);
}
