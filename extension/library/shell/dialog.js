/** Modal dialogs. A failure is shown in the dialog, so nothing that was typed is lost. */

import { messageOf } from "../../common/api.js";
import { el, fill, uniqueId } from "../../common/dom.js";
import { button } from "./parts.js";

/**
 * @param {object} setup
 * @param {string} setup.title
 * @param {import("../../common/dom.js").Child[]} setup.content
 * @param {string} [setup.action] The label of the button that runs `submit`.
 * @param {() => Promise<unknown>} [setup.submit] The dialog closes when it succeeds.
 * @param {HTMLElement} [setup.focus]
 * @param {boolean} [setup.danger]
 * @returns {HTMLFormElement}
 */
export function openDialog({ title, content, action, submit, focus, danger }) {
  const titleId = uniqueId("dialog");
  const problem = el("p", { class: "error", role: "alert" });
  const cancel = button(submit ? "Cancel" : "Close", close);
  const confirm = submit && el("button", { class: danger ? "primary danger" : "primary" }, action);
  const form = el(
    "form",
    { onsubmit: send, onkeydown: sendByKey },
    el("h2", { id: titleId }, title),
    content,
    el("div", { class: "dialog-actions" }, problem, cancel, confirm),
  );
  const dialog = el("dialog", { "aria-labelledby": titleId, onclose: close }, form);

  function close() {
    dialog.close();
    dialog.remove();
  }

  /** @param {KeyboardEvent} event */
  function sendByKey(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  }

  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    fill(problem);
    try {
      await submit?.();
      close();
    } catch (error) {
      fill(problem, messageOf(error));
    } finally {
      form.ariaBusy = "false";
    }
  }

  document.body.append(dialog);
  dialog.showModal();
  (focus ?? (danger ? cancel : confirm) ?? cancel).focus();
  return form;
}
