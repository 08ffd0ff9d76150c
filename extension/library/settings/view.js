/** Settings and status. */

import { optionsView } from "../../common/browser-options.js";
import { inExtension } from "../../common/platform.js";
import { card, page } from "../shell/parts.js";
import { backupsCard } from "./backups.js";
import { bookmarkletCard } from "./bookmarklet.js";
import { browsersCard } from "./browsers.js";
import { lexiconsCard } from "./lexicons.js";
import { suggestionsCard } from "./suggestions.js";

/** @returns {import("../shell/route.js").View} */
export function settingsView() {
  const cards = [suggestionsCard(), lexiconsCard(), browsersCard(), backupsCard()];
  const [suggestions, ...others] = cards.map(({ element }) => element);
  const saving = inExtension ? card("This browser", optionsView()) : bookmarkletCard();
  const about = "Everything here stays on your computer.";
  return {
    element: page("Settings", about, suggestions, saving, others, inExtension && bookmarkletCard()),
    refresh: () => cards.forEach(({ refresh }) => refresh()),
  };
}
