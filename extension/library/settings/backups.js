/** The server's snapshots of the database. */

import { request } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { attempt } from "../shell/gate.js";
import { liveData } from "../shell/live.js";
import { notify } from "../shell/notices.js";
import { pagedList } from "../shell/pages.js";
import { card, entry, moment, muted, slowButton } from "../shell/parts.js";

/** @typedef {{name: string, date: string, reason: string, size: number}} Backup */

/** @type {Record<string, string | undefined>} */
const REASONS = { daily: "Daily", manual: "Made by you", migration: "Before an upgrade" };

export function backupsCard() {
  const list = pagedList(5, backupEntry);
  const about = muted(
    "One is made every day, and before each large change. To go back to one, run ",
    el("code", {}, "folktag restore"),
    " with its name.",
  );
  const backUp = async () => {
    await request("POST", "/api/backups/", {});
    await refresh();
    notify("Backed up.");
  };
  const now = slowButton("Back up now", () => attempt(backUp));
  const element = card("Backups", about, list.element, el("div", { class: "row" }, now));
  const refresh = liveData(
    () => request("GET", "/api/backups/"),
    ({ results }) => list.show(results, true),
    element,
  );
  return { element, refresh };
}

/** @param {Backup} backup */
function backupEntry({ name, date, reason, size }) {
  const why = REASONS[reason] ?? `Before a change (${reason.replaceAll("-", " ")})`;
  return entry(moment(date), [why, `${(size / 1e6).toFixed(1)} MB`, name]);
}
