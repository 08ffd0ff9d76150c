/** What the form asks the server about its page. */

import { findBookmark, request } from "../common/api.js";

/** A page that is busy gets its first suggestions from its title and address alone. */
const PAGE_PATIENCE_MS = 150;

/**
 * @typedef {object} Answer
 * @property {import("../common/types.js").Suggestion[]} suggestions
 * @property {import("../common/types.js").FolderSuggestion[]} [folders]
 */

/**
 * Outside a private window the first questions go at once, while the form is still being built.
 * They are the right ones unless the page turns out to have tags already.
 * @param {import("./target.js").Target} target
 * @param {boolean} folders Whether to ask for folders too.
 */
export function questionsAbout({ url, title, isPrivate, details: reading }, folders) {
  /** @type {Awaited<typeof reading> | undefined} */
  let details;
  /** @type {Promise<import("../common/types.js").Bookmark | null> | null} */
  let earlyBookmark = null;
  /** @type {{question: string, answer: Promise<Answer>} | null} */
  let early = null;

  const read = Promise.race([
    reading.then((found) => (details = found)),
    new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS)),
  ]);

  /**
   * @param {string} title
   * @param {string[]} tags
   */
  const question = (title, tags) => ({ ...details, url, title, tags, folders });

  /** @param {object} body */
  const post = (body) => request("POST", "/api/suggest/", body);

  // Whoever takes an early answer is told of its failure.
  if (!isPrivate) {
    earlyBookmark = findBookmark(url);
    earlyBookmark.catch(() => {});
    read.then(() => {
      const first = question(title, []);
      early = { question: JSON.stringify(first), answer: post(first) };
      early.answer.catch(() => {});
    });
  }

  return {
    /** Undefined until the page has been read. */
    details: () => details,
    /** The saved bookmark, once the page has had its time to be read. */
    async bookmark() {
      const answer = earlyBookmark ?? findBookmark(url);
      earlyBookmark = null;
      return (await Promise.all([answer, read]))[0];
    },
    /**
     * @param {string} title
     * @param {string[]} tags
     * @returns {Promise<Answer>}
     */
    suggest(title, tags) {
      const asked = question(title, tags);
      const ready = early?.question === JSON.stringify(asked) ? early.answer : null;
      early = null;
      return ready?.catch(() => post(asked)) ?? post(asked);
    },
  };
}

/** @typedef {ReturnType<typeof questionsAbout>} Questions */
