/** Choosing a lexicon to add. Its licence is shown before anything is downloaded. */

import { el, fill } from "../../common/dom.js";
import { openDialog } from "../shell/dialog.js";
import { field } from "../shell/parts.js";

/** @typedef {{source: string, licence: string, about: string}} Known */

/**
 * @param {Known[]} known
 * @param {(source: string) => Promise<unknown>} sync
 */
export function askForLexicon(known, sync) {
  const options = known.map(({ source, about }) =>
    el("option", { value: source }, `${about} (${source})`),
  );
  const choice = el(
    "select",
    { onchange: draw },
    options,
    el("option", { value: "" }, "Another source"),
  );
  const typed = el("input", { name: "source", spellcheck: "false", oninput: draw });
  const other = field("An address, a path on this computer, or stackexchange:SITE", typed);
  const licence = el("p", { class: "licence", role: "status" });
  const source = () => choice.value || typed.value.trim();

  function draw() {
    other.hidden = !!choice.value;
    typed.required = !choice.value;
    // Every site of one network has the same licence.
    const network = (/** @type {string} */ name) => name.toLowerCase().split(":")[0];
    const stated = known.find((one) => network(one.source) === network(source()))?.licence;
    const unknown =
      "set by whoever published it. It is listed after the sync if the file states it.";
    fill(licence, el("strong", {}, "Licence: "), stated ?? unknown);
  }

  draw();
  openDialog({
    title: "Add a lexicon",
    content: [field("Source", choice), other, licence],
    action: "Add",
    focus: choice,
    submit: () => sync(source()),
  });
}
