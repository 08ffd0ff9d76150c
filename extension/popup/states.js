/** What the popup shows in place of the suggestions, or of the whole form. */

import { connectionView } from "../common/connection-view.js";
import { byId, el, fill } from "../common/dom.js";
import { inExtension } from "../common/platform.js";

/**
 * Covers the suggestions, or uncovers them if there is no content.
 * @param {HTMLElement} offers
 * @param {import("../common/dom.js").Child[]} content
 */
export function instead(offers, ...content) {
  offers.querySelector(".instead")?.remove();
  if (content.length) offers.append(el("div", { class: "instead" }, content));
}

/**
 * @param {unknown} error
 * @param {() => unknown} onConnected
 */
export function connectionTrouble(error, onConnected) {
  const comfort = "You can still save: it will be sent later.";
  return [connectionView(error, onConnected), inExtension && muted(comfort)];
}

/** @param {() => unknown} onAsk */
export function privateWindow(onAsk) {
  return [
    el("h2", {}, "Private window"),
    el("p", {}, "Folktag is told nothing about this page unless you save it."),
    el(
      "button",
      { type: "button", name: "ask", onclick: onAsk },
      "Send it now, to get suggestions",
    ),
  ];
}

export function noSuggestions() {
  return [
    el("h2", {}, "No suggestions for this page"),
    el("p", {}, "Type a tag below. Folktag learns from every save."),
  ];
}

/**
 * Ends the form.
 * @param {"saved" | "queued" | "unsupported"} outcome
 */
export function conclude(outcome) {
  const [heading, text] = {
    saved: ["Saved", "You can close this window."],
    queued: ["Saved in this browser", "It will be sent as soon as Folktag can take it."],
    unsupported: [
      "This page can’t be bookmarked",
      "It isn’t a web page or a file. Go to one, and open Folktag there.",
    ],
  }[outcome];
  byId("form").hidden = byId("notices").hidden = true;
  const title = byId("title", HTMLInputElement);
  title.value ||= "Folktag";
  title.disabled = true;
  byId("outcome").dataset.state = outcome;
  fill(byId("outcome"), el("h2", {}, heading), muted(text));
}

/** @param {string} text */
const muted = (text) => el("p", { class: "muted" }, text);

/** @param {string} text Empty to show none. */
export function showState(text) {
  byId("state").textContent = text;
  byId("state").hidden = !text;
}

/** @param {import("./form.js").Saved} bookmark */
export function savedState({ waiting, is_archived, date_added }) {
  if (waiting) return "Waiting to be sent";
  if (is_archived) return "Archived";
  const day = date_added && new Date(date_added).toLocaleDateString([], { dateStyle: "medium" });
  return day ? `Saved ${day}` : "Saved";
}
