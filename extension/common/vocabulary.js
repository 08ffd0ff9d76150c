/** The person's tags, for completing what they type. */

import { request } from "./api.js";
import { storage } from "./platform.js";

/** @typedef {{name: string, count: number, loose: string}} KnownTag */

/**
 * Equal for tags that differ only in case or Unicode form.
 * @param {string} tag
 */
export const tagKey = (tag) => tag.normalize("NFKC").toLowerCase();

/**
 * @param {string[]} tags
 * @param {string[]} others
 */
export function without(tags, others) {
  const keys = new Set(others.map(tagKey));
  return tags.filter((tag) => !keys.has(tagKey(tag)));
}

/**
 * Lower-case words without accents, each after a space, so that `control` finds `VersionControl`.
 * @param {string} text
 */
function looseForm(text) {
  const words = text.replace(/(?<=\p{Ll})(?=\p{Lu})|[\s\-_./:]+/gu, " ").normalize("NFKD");
  return ` ${words
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim()}`;
}

/** Empty until loaded, so that a field can take typing before the server has answered. */
export class Vocabulary {
  /** Most used first. @type {KnownTag[]} */
  tags = [];
  holdsSpaces = false;
  /** Called after each load. @type {Set<() => void>} */
  listeners = new Set();

  constructor() {
    storage.get("tagsHoldSpaces").then((last) => (this.holdsSpaces ||= !!last.tagsHoldSpaces));
  }

  async load() {
    const [tags, settings] = await Promise.all([allTags(), request("GET", "/api/settings/")]);
    this.tags = tags
      .map(({ name, count }) => ({ name, count, loose: looseForm(name) }))
      .sort((a, b) => b.count - a.count);
    this.holdsSpaces = settings.tags_hold_spaces;
    for (const listener of this.listeners) listener();
    await storage.set({ tagsHoldSpaces: this.holdsSpaces });
  }

  /**
   * The person's own spelling of a typed tag.
   * @param {string} typed
   */
  spelling(typed) {
    const key = tagKey(typed);
    return this.tags.find(({ name }) => tagKey(name) === key)?.name ?? typed;
  }

  /**
   * The same tag first, then those that begin with the text, have a word that does, or hold it.
   * @param {string} typed
   * @param {string[]} picked
   * @param {number} limit
   */
  complete(typed, picked, limit) {
    const text = looseForm(typed);
    const joined = text.replaceAll(" ", "");
    if (!joined) return [];
    /** @type {KnownTag[][]} */
    const ranks = [[], [], [], []];
    for (const tag of this.tags) {
      const letters = tag.loose.replaceAll(" ", "");
      if (!letters.includes(joined)) continue;
      const starts = letters.startsWith(joined);
      ranks[letters === joined ? 0 : starts ? 1 : tag.loose.includes(text) ? 2 : 3].push(tag);
    }
    const taken = new Set(picked.map(tagKey));
    return ranks
      .flat()
      .slice(0, limit + taken.size)
      .filter(({ name }) => !taken.has(tagKey(name)))
      .slice(0, limit);
  }
}

async function allTags() {
  /** @type {{name: string, count: number}[]} */
  let tags = [];
  for (;;) {
    const page = await request("GET", `/api/tags/?limit=5000&offset=${tags.length}`);
    tags = tags.concat(page.results);
    if (!page.next || !page.results.length) return tags;
  }
}
