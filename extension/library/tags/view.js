/** Tidying tags. */

import { page, tabs } from "../shell/parts.js";
import { allTags } from "./all-tags.js";
import { dismissedTags } from "./dismissed.js";
import { proposedMerges } from "./proposals.js";

/**
 * @param {import("../shell/route.js").Route} route
 * @returns {import("../shell/route.js").View}
 */
export function tagsView({ values }) {
  const part = values.get("tags");
  const make = part === "merges" ? proposedMerges : part === "dismissed" ? dismissedTags : allTags;
  const { element, refresh } = make();
  const parts = tabs("Parts", [
    ["All tags", "#tags", make === allTags],
    ["Proposed merges", "#tags=merges", make === proposedMerges],
    ["Dismissed", "#tags=dismissed", make === dismissedTags],
  ]);
  const about = "A tag that you rename, merge away, delete or dismiss is no longer suggested.";
  return { element: page("Tidy tags", about, parts, element), refresh };
}
