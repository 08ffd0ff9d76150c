/** Community lexicons: which are in use, and syncing more. */

import { request } from "../../common/api.js";
import { counted, el, fill, toggle } from "../../common/dom.js";
import { openDialog } from "../shell/dialog.js";
import { attempt } from "../shell/gate.js";
import { liveData, polled, redraw } from "../shell/live.js";
import { button, card, day, entry, muted } from "../shell/parts.js";
import { askForLexicon } from "./lexicon-source.js";

/**
 * @typedef {object} Lexicon
 * @property {string} name
 * @property {string} source
 * @property {string} licence
 * @property {number} posts
 * @property {number} tags
 * @property {boolean} enabled
 * @property {boolean} builtin
 * @property {string | null} synced
 * @property {string | null} problem
 *
 * @typedef {object} Lexicons
 * @property {Lexicon[]} results
 * @property {import("./lexicon-source.js").Known[]} known
 * @property {{running: boolean, message: string, error: string | null}} sync
 */

export function lexiconsCard() {
  /** @type {Lexicons} */
  let lexicons = { results: [], known: [], sync: { running: false, message: "", error: null } };

  const list = el("ul", { class: "entries" });
  const progress = el("progress", { "aria-label": "Syncing", hidden: true });
  const news = el("div", { class: "stack", role: "status" });
  const add = button("Add a lexicon", () => askForLexicon(lexicons.known, sync));
  const syncAll = button("Sync all", () => attempt(() => sync()), { hidden: true });
  const about = muted(
    "A lexicon holds the tags that other people use. It helps most while you have few of your own.",
  );
  const element = card(
    "Lexicons",
    about,
    list,
    progress,
    news,
    el("div", { class: "row" }, add, syncAll),
  );
  const refresh = polled(
    () => lexicons.sync.running && element.isConnected,
    liveData(() => request("GET", "/api/lexicons/"), draw, element),
  );

  /** @param {Lexicons} answer */
  function draw(answer) {
    lexicons = answer;
    const { running, message, error } = answer.sync;
    redraw(list, answer.results.map(lexiconEntry));
    progress.hidden = !running;
    fill(news, !!message && muted(message), !!error && el("p", { class: "error" }, error));
    syncAll.hidden = answer.results.every(({ builtin }) => builtin);
  }

  /** @param {string} [source] */
  async function sync(source) {
    await request("POST", "/api/lexicons/sync/", { source });
    await refresh();
  }

  /** @param {Lexicon} lexicon */
  function lexiconEntry({ name, source, licence, posts, tags, enabled, builtin, synced, problem }) {
    const path = `/api/lexicons/${encodeURIComponent(name)}/`;
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) =>
      attempt(() =>
        request("PATCH", path, { enabled: target.checked }).then(refresh, (error) => {
          target.checked = enabled;
          throw error;
        }),
      );
    const remove = () =>
      openDialog({
        title: `Remove ${name}?`,
        content: [muted("Its tags are no longer suggested. Your bookmarks keep theirs.")],
        action: "Remove",
        danger: true,
        submit: () => request("DELETE", path).then(() => void refresh()),
      });
    return entry(
      name,
      [
        problem
          ? el("span", { class: "error" }, problem)
          : `${counted(tags, "tag")} from ${counted(posts, "post")}`,
        builtin ? "comes with Folktag" : source,
        synced && el("span", {}, "synced ", day(synced)),
        `licence: ${licence || "not stated"}`,
      ],
      !builtin &&
        button("Remove", remove, {
          class: "quiet",
          "aria-label": `Remove ${name}`,
          "data-key": `remove:${name}`,
        }),
      toggle("Use", {
        checked: enabled,
        onchange,
        "aria-label": `Use ${name}`,
        "data-key": `use:${name}`,
      }),
    );
  }

  return { element, refresh };
}
