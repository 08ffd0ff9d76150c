/** The untagged bookmarks, newest first, fetched a few at a time as the person steps through. */

import { request } from "../../common/api.js";

/** @typedef {import("../../common/types.js").Bookmark} Bookmark */

const FETCHED_AT_ONCE = 25;

export class Queue {
  /** Every bookmark fetched so far, as last saved. @type {Bookmark[]} */
  seen = [];
  /** How many had no tags at the last fetch, less those tagged here since. */
  untagged = 0;

  /**
   * @param {number} position At most one past the last that was asked for.
   * @returns {Promise<Bookmark | undefined>}
   */
  async at(position) {
    // Tagged ones have left the server's list, so only the skipped ones still come first.
    let offset = this.seen.filter((bookmark) => !bookmark.tag_names.length).length;
    while (position >= this.seen.length) {
      const path = `/api/bookmarks/?q=!untagged&limit=${FETCHED_AT_ONCE}&offset=${offset}`;
      const { count, results } = await request("GET", path);
      this.untagged = count;
      if (!results.length) break;
      const ids = new Set(this.seen.map(({ id }) => id));
      this.seen.push(...results.filter((/** @type {Bookmark} */ { id }) => !ids.has(id)));
      offset += results.length;
    }
    return this.seen[position];
  }

  /**
   * @param {number} position
   * @param {Bookmark} saved
   */
  replace(position, saved) {
    this.untagged +=
      Number(!saved.tag_names.length) - Number(!this.seen[position].tag_names.length);
    this.seen[position] = saved;
  }

  get tagged() {
    return this.seen.filter((bookmark) => bookmark.tag_names.length).length;
  }
}
