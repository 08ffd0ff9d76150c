/** Pairing: the browser makes a secret, and the person approves its code in a terminal. */

import { adopt, greet, send, storedConnection } from "./connection.js";
import { ApiError, ImpostorError } from "./errors.js";
import { clientName, storage } from "./platform.js";
import { pairingCode, randomSecret, sha256 } from "./secrets.js";

const POLL_MS = 500;

/** Asks the server to pair. The request is stored, so that it outlives a popup. */
export async function requestPairing() {
  const { port } = await storedConnection();
  const secret = randomSecret();
  try {
    await greet(port, "/api/pair/", { id: await sha256(secret), name: clientName() });
  } catch (error) {
    const noSuchRoute = error instanceof ApiError && [404, 405, 501].includes(error.status);
    throw noSuchRoute ? new ImpostorError(port) : error;
  }
  await storage.set({ pairing: { secret } });
}

/**
 * Waits for the person's answer to the stored request.
 * @param {(code: string) => void} showCode
 * @param {() => boolean} stillWanted
 * @returns {Promise<boolean>} Whether the browser is now paired.
 */
export async function awaitApproval(showCode, stillWanted) {
  const { port, pairing } = await storedConnection();
  if (!pairing) return false;
  const id = await sha256(pairing.secret);
  showCode(pairingCode(id));
  do {
    const { state } = await (await send(port, `/api/pair/${id}/`, {})).json();
    if (state === "approved") {
      await adopt(port, pairing.secret);
      return true;
    }
    if (state !== "pending") {
      // Another page of ours may have made a newer request meanwhile.
      const latest = (await storedConnection()).pairing;
      if (latest?.secret === pairing.secret) await storage.remove("pairing");
      return false;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  } while (stillWanted());
  return false;
}

/**
 * Pairs a served page by the one-use ticket that `folktag open` put in its address, and takes the
 * ticket out of the address. Does nothing without one, or if the page is paired already.
 */
export async function redeemTicket() {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  if (!ticket) return;
  history.replaceState(null, "", location.pathname);
  const { port, token } = await storedConnection();
  if (token) {
    const paired = await adopt(port, token).then(
      () => true,
      () => false,
    );
    if (paired) return;
  }
  const secret = randomSecret();
  await greet(port, "/api/pair/ticket/", { ticket, id: await sha256(secret), name: clientName() });
  await adopt(port, secret);
}
