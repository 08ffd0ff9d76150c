/** Running a function in the page that the person is saving. */

const TRIES = 8;
const RETRY_MS = 40;

/**
 * Undefined where the browser forbids it: its own pages, a PDF, or a tab without permission.
 * @template {unknown[]} Args
 * @template Result
 * @param {chrome.scripting.InjectionTarget} target
 * @param {(...args: Args) => Result} func Can use nothing from outside itself.
 * @param {Args} args
 * @returns {Promise<Result | undefined>}
 */
export async function runInPage(target, func, ...args) {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      const [frame] = await chrome.scripting.executeScript({
        target,
        func,
        args,
        injectImmediately: true,
      });
      return /** @type {Result | undefined} */ (frame?.result);
    } catch {
      // Chrome can report a click before the page has heard of the permission that it gives.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return undefined;
}
