/** Tagging the bookmarks that have no tags: one at a time, or all the confident tags at once. */

import { page, tabs } from "../shell/parts.js";
import { confidentTags } from "./confident.js";
import { oneAtATime } from "./one-at-a-time.js";

/**
 * @param {import("../shell/route.js").Route} route
 * @returns {import("../shell/route.js").View}
 */
export function backlogView({ values }) {
  const atOnce = values.get("backlog") === "confident";
  const { element, refresh } = atOnce ? confidentTags() : oneAtATime();
  const ways = tabs("Ways to tag", [
    ["One at a time", "#backlog", !atOnce],
    ["All confident tags", "#backlog=confident", atOnce],
  ]);
  const about = "Bookmarks without tags. Folktag learns from each one that you tag yourself.";
  return { element: page("Tag the backlog", about, ways, element), refresh };
}
