/** Turning folder names into tags, after a preview. */

import { request } from "../../common/api.js";
import { counted, el } from "../../common/dom.js";
import { applyChange } from "../shell/changes.js";
import { openDialog } from "../shell/dialog.js";
import { notify } from "../shell/notices.js";
import { pagedList } from "../shell/pages.js";
import { muted, number } from "../shell/parts.js";

const PATH = "/api/folders/as-tags/";

export async function previewFoldersAsTags() {
  const { count, tags } = await request("POST", PATH, { dry_run: true });
  if (!count) return notify("No folder name would add a tag to any bookmark.");
  const list = pagedList(60, previewTag, "tags");
  list.show(tags);
  const outcome = `${counted(count, "bookmark")} would gain ${tags.length === 1 ? "this tag" : `these ${number(tags.length)} tags`}.`;
  openDialog({
    title: "Turn folders into tags",
    content: [muted(outcome, " The folders stay as they are."), list.element],
    action: "Add the tags",
    submit: () =>
      applyChange(PATH, { dry_run: false }, (some) => `Tagged ${some} with their folders’ names.`),
  });
}

/** @param {{name: string, count: number}} tag */
function previewTag({ name, count }) {
  return el(
    "li",
    { class: "tag" },
    el("bdi", {}, name),
    el("span", { class: "count" }, number(count)),
  );
}
