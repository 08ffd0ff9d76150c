/** Keeping what is on screen in step with the server, without losing the person's place. */

import { fill } from "../../common/dom.js";
import { report } from "./gate.js";

const POLL_MS = 1000;

/**
 * Returns a function that loads and draws. Calls made during a load become one more load, so fast
 * typing never queues up searches. An unchanged answer is not drawn, which would break a click.
 * @template Data
 * @param {() => Promise<Data>} load
 * @param {(data: Data) => unknown} draw
 * @param {HTMLElement} [element] Marked as busy meanwhile.
 */
export function liveData(load, draw, element) {
  /** @type {Promise<void> | null} */
  let running = null;
  let outdated = false;
  let drawn = "";

  async function run() {
    let data;
    do {
      outdated = false;
      data = await load();
    } while (outdated);
    running = null;
    element?.setAttribute("aria-busy", "false");
    const text = JSON.stringify(data);
    if (text === drawn) return;
    drawn = text;
    draw(data);
  }

  return () => {
    outdated = true;
    element?.setAttribute("aria-busy", "true");
    running ??= run().catch((error) => {
      running = null;
      element?.setAttribute("aria-busy", "false");
      report(error);
    });
    return running;
  };
}

/**
 * Replaces an element's children. Focus stays on the control with the same `data-key`. If that is
 * gone, it goes to the one that took its place, or else to the view's heading.
 * @param {HTMLElement} element
 * @param {(import("../../common/dom.js").Child | import("../../common/dom.js").Child[])[]} children
 */
export function redraw(element, ...children) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !element.contains(focused)) {
    return fill(element, ...children);
  }
  const key = focused.dataset.key ?? "";
  const kind = `${key.split(":")[0]}:`;
  const peers = () =>
    [.../** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("[data-key]"))].filter(
      (control) => `${control.dataset.key}:`.startsWith(kind),
    );
  const position = peers().indexOf(focused);
  fill(element, ...children);
  const after = peers();
  const same = after.find((control) => control.dataset.key === key);
  const next = same ?? after[position] ?? after.at(-1) ?? document.querySelector("#view h1");
  /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
}

/**
 * Makes a refresh repeat itself while the server is working at something, and only then.
 * @param {() => boolean} working
 * @param {() => Promise<unknown>} refresh
 */
export function polled(working, refresh) {
  let timer = 0;
  return async function repeated() {
    await refresh();
    clearTimeout(timer);
    if (working()) timer = setTimeout(repeated, POLL_MS);
  };
}
