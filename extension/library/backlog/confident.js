/** A preview of every confident tag for the untagged bookmarks, to accept as one change. */

import { request } from "../../common/api.js";
import { counted, el, fill } from "../../common/dom.js";
import { applyChange, changeCount } from "../shell/changes.js";
import { attempt } from "../shell/gate.js";
import { pagedList } from "../shell/pages.js";
import { button, emptyState, entry, muted, number, siteOf, titleLink } from "../shell/parts.js";

/** @typedef {{id: number, url: string, title: string, tags: string[]}} Proposal */

export function confidentTags() {
  /** @type {Proposal[]} */
  let proposals = [];
  /** What the person has struck out, as `id tag`. @type {Set<string>} */
  const refused = new Set();
  /** The number of changes made before the last scan began, or -1 if one is due. */
  let scannedAt = -1;

  const list = pagedList(50, proposalEntry);
  const progress = el("progress", { "aria-label": "Bookmarks looked at" });
  const summary = el("p", { class: "name" });
  const accept = button("Accept", () => attempt(acceptAll), { class: "primary" });
  const advice = muted(
    "Click a tag to leave it out. Accepted tags are marked, and are undone together.",
  );
  const head = el(
    "div",
    { class: "card accept-all" },
    el("div", {}, summary, advice),
    accept,
    progress,
  );
  const none = el("div");
  const element = el("div", { class: "stack" }, head, list.element, none);

  /** @param {Proposal} proposal */
  function proposalEntry(proposal) {
    const tags = proposal.tags.map((tag) => {
      const key = `${proposal.id} ${tag}`;
      const flip = () => {
        if (!refused.delete(key)) refused.add(key);
        chip.ariaPressed = `${!refused.has(key)}`;
        drawSummary();
      };
      const chip = button(el("bdi", {}, tag), flip, {
        class: "tag",
        "aria-pressed": !refused.has(key),
        "data-key": `tag:${key}`,
      });
      return chip;
    });
    return entry(titleLink(proposal), [siteOf(proposal.url)], el("span", { class: "tags" }, tags));
  }

  function chosen() {
    return proposals
      .map(({ id, tags }) => ({ id, tags: tags.filter((tag) => !refused.has(`${id} ${tag}`)) }))
      .filter(({ tags }) => tags.length);
  }

  function drawSummary() {
    const items = chosen();
    const tags = items.reduce((sum, item) => sum + item.tags.length, 0);
    const found = `${counted(tags, "tag")} for ${counted(items.length, "bookmark")}`;
    const left = number(progress.max - progress.value);
    fill(
      summary,
      progress.hidden ? found : items.length ? `${found} so far, ${left} to look at` : "Looking…",
    );
    accept.textContent = progress.hidden ? "Accept all" : "Accept these";
    accept.disabled = !items.length;
    head.hidden = progress.hidden && !proposals.length;
    fill(none, head.hidden && noneConfident());
  }

  async function scan() {
    const started = (scannedAt = changeCount);
    proposals = [];
    list.show(proposals);
    progress.hidden = false;
    progress.removeAttribute("value");
    drawSummary();
    let total = 0;
    for (let after = 0; after !== null && element.isConnected;) {
      const { results, next, remaining } = await request(
        "GET",
        `/api/autotag/?after=${after}&limit=50`,
      );
      if (scannedAt !== started) return;
      after = next;
      total = Math.max(total, remaining + 50);
      Object.assign(progress, { max: total, value: total - remaining, hidden: next === null });
      proposals.push(...results);
      list.show(proposals);
      drawSummary();
    }
  }

  async function acceptAll() {
    accept.disabled = true;
    try {
      await applyChange("/api/autotag/", { items: chosen() }, (some) => `Tagged ${some}.`);
      document.querySelector("h1")?.focus();
    } finally {
      drawSummary();
    }
  }

  /** A scan is long, so coming back to the window does not start another. */
  function refresh() {
    if (scannedAt === changeCount) return;
    return attempt(() =>
      scan().catch((error) => {
        scannedAt = -1;
        throw error;
      }),
    );
  }

  return { element, refresh };
}

function noneConfident() {
  return emptyState(
    "spark",
    "No confident tags",
    "Folktag is not sure enough about any untagged bookmark. It grows surer as you tag some yourself.",
    el("a", { href: "#backlog", class: "button" }, "Tag one at a time"),
  );
}
