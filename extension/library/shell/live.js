/** Keeping what is on screen in step with the server, without losing the person's place. */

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
      data = await load().catch((error) => (outdated ? undefined : Promise.reject(error)));
    } while (outdated);
    running = null;
    element?.setAttribute("aria-busy", "false");
    const text = JSON.stringify(data);
    if (text === drawn) return;
    drawn = text;
    draw(/** @type {Data} */ (data));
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
 * @param {(HTMLElement | false | null | (HTMLElement | false | null)[])[]} children
 */
export function redraw(element, ...children) {
  const wanted = new Set(children.flat().filter((child) => !!child));
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !element.contains(focused))
    return arrange(element, wanted);
  const key = focused.dataset.key ?? "";
  const kind = `${key.split(":")[0]}:`;
  const peers = () =>
    [.../** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("[data-key]"))].filter(
      (control) => `${control.dataset.key}:`.startsWith(kind),
    );
  const position = peers().indexOf(focused);
  // Removing the focused control makes Chromium lay out the half-changed list, and scroll with it.
  if (![...wanted].some((child) => child.contains(focused))) focused.blur();
  arrange(element, wanted);
  const after = peers();
  const same = after.find((control) => control.dataset.key === key);
  const next = same ?? after[position] ?? after.at(-1) ?? document.querySelector("#view h1");
  /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
}

/**
 * Children that stay are not taken out, so that they keep the focus and their place on screen.
 * @param {HTMLElement} element
 * @param {Set<Element>} wanted
 */
function arrange(element, wanted) {
  const unwanted = [...element.children].filter((child) => !wanted.has(child));
  let next = element.firstElementChild;
  for (const child of wanted) {
    while (next && !wanted.has(next)) next = next.nextElementSibling;
    if (child === next) next = next.nextElementSibling;
    else element.insertBefore(child, next);
  }
  for (const child of unwanted) child.remove();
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
