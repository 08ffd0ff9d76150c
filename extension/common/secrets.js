/** The arithmetic of pairing, and of the server's proof that it is ours. */

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export function randomSecret() {
  return hex(crypto.getRandomValues(new Uint8Array(32)));
}

/** @param {string} text */
export async function sha256(text) {
  return hex(new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(text))));
}

/**
 * @param {string} key
 * @param {string} message
 */
export async function hmac(key, message) {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const imported = await crypto.subtle.importKey("raw", utf8(key), algorithm, false, ["sign"]);
  return hex(new Uint8Array(await crypto.subtle.sign("HMAC", imported, utf8(message))));
}

/**
 * The six digits that both sides show.
 * @param {string} id The hash of the secret.
 */
export function pairingCode(id) {
  const digits = String(parseInt(id.slice(0, 12), 16) % 1e6).padStart(6, "0");
  return `${digits.slice(0, 3)} ${digits.slice(3)}`;
}
