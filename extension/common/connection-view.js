/** What to do when the server can't be used: pair, start it, or name another port. */

import { connect, storedConnection } from "./connection.js";
import { el, fill } from "./dom.js";
import { ImpostorError, messageOf, OfflineError, UnpairedError } from "./errors.js";
import { setOptions } from "./options.js";
import { awaitApproval, requestPairing } from "./pairing.js";
import { inExtension } from "./platform.js";

/**
 * A field for the server's port, which stores each valid value as it is typed.
 * @param {() => unknown} [onEnter]
 */
export function portField(onEnter) {
  const input = el("input", { type: "number", name: "port", min: 1, max: 65535, required: true });
  storedConnection().then(({ port }) => (input.value ||= String(port)));
  const store = () => input.reportValidity() && setOptions({ port: input.valueAsNumber });
  input.addEventListener("change", store);
  input.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!input.reportValidity()) return;
    await store();
    onEnter?.();
  });
  return el("label", { class: "port" }, "Port", input);
}

/**
 * Says what is wrong and offers the fix. Pairing starts only at the person's click: a program that
 * has taken the port could otherwise approve it unseen.
 * @param {unknown} error What a request threw.
 * @param {() => unknown} onConnected
 */
export function connectionView(error, onConnected) {
  const view = el("section", { class: "connection", "aria-live": "polite" });

  /**
   * @param {string} state
   * @param {string} heading
   * @param {import("./dom.js").Child[]} content
   */
  function show(state, heading, ...content) {
    const hadFocus = view.contains(document.activeElement);
    view.dataset.state = state;
    fill(view, el("h2", { tabindex: -1 }, heading), content);
    if (hadFocus) (view.querySelector("button") ?? view.querySelector("h2"))?.focus();
  }

  /**
   * @param {string} label
   * @param {() => Promise<unknown>} action
   */
  function actions(label, action) {
    const run = () => action().catch((failure) => explain(failure, action));
    const button = el("button", { type: "button", class: "primary", onclick: run }, label);
    return el("div", { class: "row" }, button, inExtension && portField(run));
  }

  async function retry() {
    await connect();
    onConnected();
  }

  async function pair() {
    await requestPairing();
    await waitForApproval();
  }

  async function waitForApproval() {
    /** @param {string} code */
    const showCode = (code) =>
      show(
        "code",
        "Confirm this code",
        el("p", { class: "pairing-code" }, code),
        paragraph("Press Enter in Folktag’s terminal if it shows the same code."),
        paragraph("No terminal? Open one and run ", command("pair"), "."),
      );
    if (await awaitApproval(showCode, () => view.isConnected)) onConnected();
    else offerPairing("The code wasn’t confirmed in time. Ask for a new one.");
  }

  /** @param {string} text */
  function offerPairing(text) {
    show("unpaired", "Pair with Folktag", paragraph(text), actions("Pair this browser", pair));
  }

  async function unpaired() {
    const { token, pairing } = await storedConnection();
    if (pairing) return waitForApproval().catch((failure) => explain(failure, pair));
    offerPairing(
      token
        ? "The server doesn’t know this browser. If you revoked it or began a new library, pair again."
        : "Folktag runs on your own computer. Pair this browser with it once, by confirming a code.",
    );
  }

  /**
   * @param {unknown} failure
   * @param {() => Promise<unknown>} action What failed.
   */
  function explain(failure, action) {
    const again = actions("Try again", action);
    if (failure instanceof UnpairedError) {
      unpaired();
    } else if (failure instanceof OfflineError) {
      const advice = paragraph("Start it in a terminal with ", command("serve"), ".");
      show("offline", "Folktag isn’t running", advice, again);
    } else if (failure instanceof ImpostorError) {
      const advice = paragraph(
        failure.message,
        " Stop it, or use ",
        command("serve --port N"),
        ".",
      );
      show("impostor", "Another program has this port", advice, again);
    } else {
      show("failed", "Folktag couldn’t answer", paragraph(messageOf(failure)), again);
    }
  }

  explain(error, retry);
  return view;
}

/** @param {import("./dom.js").Child[]} content */
const paragraph = (...content) => el("p", {}, content);

/** @param {string} words */
const command = (words) => el("code", {}, `folktag ${words}`);
