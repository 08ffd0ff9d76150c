/** What the person sees when a request fails: a notice, or the way back to the server. */

import { ImpostorError, messageOf, OfflineError, UnpairedError } from "../../common/api.js";
import { connectionView } from "../../common/connection-view.js";
import { connect } from "../../common/connection.js";
import { byId, el, fill } from "../../common/dom.js";
import { inExtension } from "../../common/platform.js";
import { notify } from "./notices.js";

const RETRY_MS = 2000;

/** @type {() => unknown} */
let reconnected = () => {};
/** The kind of error that the gate explains, while it is open. @type {Function | undefined} */
let explained;

/** @param {() => unknown} listener */
export function onReconnect(listener) {
  reconnected = listener;
}

/** @param {unknown} error */
export function report(error) {
  const lost = [OfflineError, UnpairedError, ImpostorError].some((kind) => error instanceof kind);
  if (lost) openGate(error);
  else notify(messageOf(error), { failure: true });
}

/** @param {unknown} error Why the server can't be used. */
export function openGate(error) {
  const kind = error?.constructor;
  if (kind === explained) return;
  explained = kind;
  // With the server down, the links already on screen are still of use.
  const alone = kind !== OfflineError || !byId("view").hasChildNodes();
  const view = connectionView(error, close);
  document.body.classList.toggle("locked", alone);
  byId("gate").hidden = false;
  fill(byId("gate"), alone && welcome(), view, kind === UnpairedError && openHint());
  if (alone) view.querySelector("button")?.focus();
  if (kind === OfflineError) retryWhileShown(view);
}

/**
 * Runs what the person asked for, and reports a failure.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    report(error);
  }
}

function close() {
  explained = undefined;
  document.body.classList.remove("locked");
  byId("gate").hidden = true;
  fill(byId("gate"));
  reconnected();
}

/** @param {HTMLElement} view */
function retryWhileShown(view) {
  setTimeout(async () => {
    if (!view.isConnected) return;
    try {
      await connect();
      close();
    } catch (error) {
      openGate(error);
      retryWhileShown(view);
    }
  }, RETRY_MS);
}

function welcome() {
  return el(
    "div",
    { class: "welcome" },
    el("img", { src: "../icons/icon.svg", alt: "" }),
    el("h1", {}, "Your Folktag library"),
    el("p", { class: "muted" }, "Every bookmark and tag, kept on your own computer."),
  );
}

function openHint() {
  const command = el("code", {}, "folktag open");
  return !inExtension && el("p", { class: "muted" }, "Or run ", command, ", which needs no code.");
}
