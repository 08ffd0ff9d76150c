/** A file can be dropped anywhere on the page. */

import { byId } from "../../common/dom.js";

/** @param {(files: File[]) => unknown} onDrop */
export function acceptDrops(onDrop) {
  const cover = byId("drop-cover");
  /** @param {DragEvent} event */
  const holdsFiles = (event) => !!event.dataTransfer?.types.includes("Files");
  const welcome = () => !document.querySelector("dialog, .locked");

  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    // Otherwise the browser would open the file in place of this page.
    event.preventDefault();
    cover.hidden = !welcome();
  });
  cover.addEventListener("dragleave", () => (cover.hidden = true));
  cover.addEventListener("pointermove", () => (cover.hidden = true));
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    cover.hidden = true;
    if (welcome()) onDrop([...(event.dataTransfer?.files ?? [])]);
  });
}
