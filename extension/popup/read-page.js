/** What a page says about itself, within bounds. */

import { runInPage } from "../common/in-page.js";

/** Runs in the page. */
function describePage() {
  const TEXT_LIMIT = 4000;
  const NODE_LIMIT = 20_000;
  const NOT_PROSE =
    "script, style, noscript, template, svg, nav, footer, aside, textarea, select, button, " +
    "[hidden], [aria-hidden=true], [contenteditable]";

  /** @param {string[]} names */
  const metas = (...names) =>
    names
      .flatMap((name) => [
        ...document.querySelectorAll(`meta:is([name="${name}" i], [property="${name}"])`),
      ])
      .map((meta) => (meta.getAttribute("content") ?? "").slice(0, TEXT_LIMIT).trim())
      .filter(Boolean);

  const root = document.querySelector("main, [role=main]") ?? document.querySelector("article");
  let visited = 0;
  const walker = document.createTreeWalker(
    root ?? document.body ?? document,
    NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
    (node) =>
      node instanceof Element && node.matches(NOT_PROSE)
        ? NodeFilter.FILTER_REJECT
        : NodeFilter.FILTER_ACCEPT,
  );
  let text = "";
  while (text.length < TEXT_LIMIT && visited++ < NODE_LIMIT && walker.nextNode()) {
    const words = walker.currentNode.nodeValue?.slice(0, TEXT_LIMIT).replace(/\s+/g, " ").trim();
    if (words) text += `${words} `;
  }
  return {
    description: (metas("description", "og:description", "twitter:description")[0] ?? "").slice(
      0,
      1000,
    ),
    keywords: metas("keywords", "news_keywords", "article:tag")
      .flatMap((list) => list.split(/[,，、;]/))
      .map((keyword) => keyword.trim())
      .filter((keyword) => keyword && keyword.length <= 100)
      .slice(0, 30),
    text: text.slice(0, TEXT_LIMIT).trim(),
  };
}

/**
 * Empty where the page can't be read.
 * @param {number} tabId
 * @returns {Promise<Partial<ReturnType<typeof describePage>>>}
 */
export async function readPage(tabId) {
  return (await runInPage({ tabId }, describePage)) ?? {};
}
