/** Tags that look like one tag, to merge or keep apart. */

import { request } from "../../common/api.js";
import { counted, el, fill, uniqueId } from "../../common/dom.js";
import { storage } from "../../common/platform.js";
import { attempt } from "../shell/gate.js";
import { liveData } from "../shell/live.js";
import { notify } from "../shell/notices.js";
import { pagedList } from "../shell/pages.js";
import { button, emptyState, entry, firstClick, muted, number } from "../shell/parts.js";
import { vocabulary } from "../shell/vocabulary.js";
import { mergeTags } from "./actions.js";

/** @typedef {{sources: string[], target: string, reason: string}} Proposal */

/** @type {Record<string, string | undefined>} */
const REASONS = {
  separators: "The same but for separators",
  plural: "Singular and plural",
  spelling: "Spelled almost alike",
  "same use": "Used in the same way",
};

/** @param {Proposal} proposal */
const namesOf = ({ sources, target }) => [...new Set([target, ...sources])];

/** @param {Proposal} proposal */
const keyOf = (proposal) => JSON.stringify(namesOf(proposal).sort());

/** @returns {Promise<string[]>} */
const keptApart = async () => (await storage.get("keptApart")).keptApart ?? [];

export function proposedMerges() {
  /** @type {Map<string, number>} */
  let counts = new Map();
  /** The names that the person chose to keep, by proposal. @type {Map<string, string>} */
  const targets = new Map();

  const head = el("div");
  const list = pagedList(30, proposalEntry);
  const element = el("div", { class: "stack proposals" }, head, list.element);
  const refresh = liveData(load, draw, element);

  async function load() {
    const [{ results }, refused] = await Promise.all([
      request("GET", "/api/tags/proposals/"),
      keptApart().then((keys) => new Set(keys)),
      vocabulary.load(),
    ]);
    return /** @type {Proposal[]} */ (results).filter((proposal) => !refused.has(keyOf(proposal)));
  }

  /** @param {Proposal[]} proposals */
  function draw(proposals) {
    counts = new Map(vocabulary.tags.map(({ name, count }) => [name, count]));
    const advice = `${counted(proposals.length, "proposal")}. The chosen name is the one that stays.`;
    const none = emptyState(
      "done",
      "Nothing to merge",
      "No two of your tags look like the same one.",
    );
    fill(head, proposals.length ? muted(advice) : none);
    list.show(proposals);
  }

  /**
   * @param {string} key
   * @param {boolean} apart
   */
  async function keepApart(key, apart) {
    const others = (await keptApart()).filter((other) => other !== key);
    await storage.set({ keptApart: apart ? [...others, key] : others });
    if (apart) notify("Kept apart.", { undo: () => keepApart(key, false) });
    await refresh();
  }

  /** @param {Proposal} proposal */
  function proposalEntry(proposal) {
    const [key, names, group] = [keyOf(proposal), namesOf(proposal), uniqueId("target")];
    const target = () => targets.get(key) ?? proposal.target;
    const choices = names.map((name) =>
      el(
        "label",
        { class: "choice" },
        el("input", {
          type: "radio",
          name: group,
          checked: name === target(),
          onchange: () => targets.set(key, name),
        }),
        el("bdi", {}, name),
        el("span", { class: "count" }, number(counts.get(name) ?? 0)),
      ),
    );
    /** @type {(label: string, action: () => unknown, kind?: string) => HTMLElement} */
    const control = (label, action, kind) =>
      button(
        label,
        firstClick(() => attempt(action)),
        {
          class: kind,
          "aria-label": `${label}: ${names.join(", ")}`,
          "data-key": `${label}:${key}`,
        },
      );
    return entry(
      el("div", { class: "tags", role: "radiogroup", "aria-label": "Name to keep" }, choices),
      [REASONS[proposal.reason] ?? proposal.reason],
      control("Keep apart", () => keepApart(key, true), "quiet"),
      control("Merge", () => mergeTags(names, target())),
    );
  }

  return { element, refresh };
}
