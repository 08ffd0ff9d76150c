/** Reaching the server, and checking that it is ours before it is told anything. */

import { ApiError, BusyError, ImpostorError, OfflineError, UnpairedError } from "./errors.js";
import { DEFAULTS } from "./options.js";
import { inExtension, storage } from "./platform.js";
import { hmac, randomSecret, sha256 } from "./secrets.js";

const GREETING_TIMEOUT_MS = 20_000;
/** One proof serves the few requests that opening a page makes one after another. */
const PROOF_FRESH_MS = 1000;

/** @returns {Promise<{port: number, token?: string, pairing?: {secret: string}}>} */
export async function storedConnection() {
  const stored = await storage.get(["port", "token", "pairing"]);
  const port = inExtension ? (stored.port ?? DEFAULTS.port) : Number(location.port || 80);
  return { ...stored, port };
}

/**
 * Throws an `ApiError` unless the answer is a success.
 * @param {number} port
 * @param {string} path
 * @param {RequestInit} init
 */
export async function send(port, path, init) {
  const origin = inExtension ? `http://127.0.0.1:${port}` : location.origin;
  let response;
  try {
    response = await fetch(origin + path, {
      ...init,
      cache: "no-store",
      credentials: "omit",
      redirect: "error",
    });
  } catch (error) {
    if (init.signal?.reason?.name === "AbortError") throw error;
    throw new OfflineError(port);
  }
  if (response.ok) return response;
  if (response.status === 401) throw new UnpairedError();
  if (response.status === 503) throw new BusyError();
  const detail = (await response.json().catch(() => null))?.detail;
  throw new ApiError(String(detail ?? `The server answered ${response.status}.`), response.status);
}

/**
 * A request that carries no token, to a server that has not been checked.
 * @param {number} port
 * @param {string} path
 * @param {object} body
 */
export function greet(port, path, body) {
  return send(port, path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(GREETING_TIMEOUT_MS),
  });
}

/**
 * Resolves if the program on the port knows the secret's hash, which only the paired server does.
 * The port is part of the proof, so that a program on one port can't relay a proof from another.
 * @param {number} port
 * @param {string} secret
 */
export async function checkServer(port, secret) {
  const id = await sha256(secret);
  const nonce = randomSecret();
  let answer;
  try {
    const response = await greet(port, "/api/hello/", { key_id: await sha256(id), nonce });
    answer = await response.json();
  } catch (error) {
    if (error instanceof OfflineError || error instanceof BusyError) throw error;
    if (error instanceof ApiError && error.status === 404) throw new UnpairedError();
    if (error instanceof ApiError && error.status >= 500) throw error;
  }
  if (answer?.proof !== (await hmac(id, `${port}:${nonce}`))) throw new ImpostorError(port);
}

/**
 * Makes a secret that the server has approved this browser's token.
 * @param {number} port
 * @param {string} secret
 */
export async function adopt(port, secret) {
  await checkServer(port, secret);
  await storage.set({ token: secret });
  await storage.remove("pairing");
}

let proved = { port: 0, token: "", at: 0 };

async function verifiedConnection() {
  const { port, token, pairing } = await storedConnection();
  // The popup closes when the person turns to the terminal, so approval is often noticed here.
  if (pairing) {
    try {
      await adopt(port, pairing.secret);
      return { port, token: pairing.secret };
    } catch (error) {
      if (!token && !(error instanceof ImpostorError)) throw new UnpairedError();
    }
  }
  if (!token) throw new UnpairedError();
  if (
    proved.port !== port ||
    proved.token !== token ||
    Math.abs(Date.now() - proved.at) > PROOF_FRESH_MS
  ) {
    await checkServer(port, token);
    proved = { port, token, at: Date.now() };
  }
  return { port, token };
}

/** @type {ReturnType<typeof verifiedConnection> | null} */
let checking = null;

/** The port and token, after a fresh proof. Requests that start together share one proof. */
export function connect() {
  checking ??= verifiedConnection().finally(() => (checking = null));
  return checking;
}
