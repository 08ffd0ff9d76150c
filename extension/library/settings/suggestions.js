/** How suggestions are doing, the state of the model, and the server's settings. */

import { request } from "../../common/api.js";
import { counted, el, fill, toggle, uniqueId } from "../../common/dom.js";
import { attempt } from "../shell/gate.js";
import { liveData, polled } from "../shell/live.js";
import { card, figures, muted, number } from "../shell/parts.js";

/**
 * @typedef {object} Status
 * @property {string} version
 * @property {number} bookmarks
 * @property {number} tags
 * @property {boolean} ready
 * @property {{state: keyof typeof MODEL_STATES, detail: string}} model
 * @property {number} pending
 * @property {{saves: number, chosen: number, taken: number}} suggestions
 */

const MODEL_STATES = {
  off: "is switched off",
  absent: "is not downloaded",
  downloading: "is downloading",
  indexing: "is reading your bookmarks",
  ready: "is in use",
  failed: "failed",
};

export function suggestionsCard() {
  const status = el("div", { class: "stack" });
  const settings = [
    setting(
      "download_model",
      "Download the embedding model",
      "A one-time download of 23 MB that finds your bookmarks on the same subject. Suggestions work without it.",
    ),
    setting(
      "tags_hold_spaces",
      "My tags hold spaces",
      "A comma or Enter then ends a tag, and a space does not.",
    ),
  ];
  const element = card(
    "Status and suggestions",
    status,
    settings.map((one) => one.element),
  );
  let working = false;
  const load = () =>
    Promise.all([request("GET", "/api/status/"), request("GET", "/api/settings/")]);
  const refresh = polled(() => working && element.isConnected, liveData(load, draw, element));

  /** @param {[Status, Record<string, boolean>]} answers */
  function draw([now, values]) {
    working = !now.ready || ["downloading", "indexing"].includes(now.model.state);
    fill(status, describe(now));
    for (const { box } of settings) box.checked = values[box.name];
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} about
   */
  function setting(name, label, about) {
    const id = uniqueId("about");
    const store = async () => {
      const wanted = box.checked;
      await request("PATCH", "/api/settings/", { [name]: wanted }).catch((error) => {
        box.checked = !wanted;
        throw error;
      });
      await refresh();
    };
    const control = toggle(label, { name, "aria-describedby": id, onchange: () => attempt(store) });
    const box = /** @type {HTMLInputElement} */ (control.querySelector("input"));
    return {
      box,
      element: el("div", { class: "option" }, control, el("p", { id, class: "muted" }, about)),
    };
  }

  return { element, refresh };
}

/** @param {Status} status */
function describe({ version, bookmarks, tags, model, pending, suggestions }) {
  const { saves, chosen, taken } = suggestions;
  const share = chosen ? `${Math.round((100 * taken) / chosen)}%` : "–";
  const uptake = chosen
    ? `Of the ${counted(chosen, "tag")} that you chose in ${counted(saves, "save")}, Folktag had suggested ${number(taken)}.`
    : "Once you have saved some pages, you will see here how many of your tags had been suggested.";
  const left = model.state === "indexing" && pending > 0 && ` (${number(pending)} to go)`;
  const state = el("strong", {}, `The embedding model ${MODEL_STATES[model.state]}`, left, ". ");
  const said = ["absent", "downloading"].includes(model.state);
  const detail = !said && el("span", { class: "muted" }, model.detail);
  return [
    figures({ bookmarks, tags, "chosen from suggestions": share, "Folktag version": version }),
    muted(uptake),
    el("p", { class: model.state === "failed" ? "model error" : "model" }, state, detail),
  ];
}
