/** Why a request failed. Every message is a sentence that can be shown as it is. */

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} [status] The HTTP status, if the server answered.
   */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

/** Nothing answers on the port. */
export class OfflineError extends ApiError {
  /** @param {number} port */
  constructor(port) {
    super(`Folktag isn’t answering on port ${port}. Start it with “folktag serve”.`);
  }
}

/** This browser has no token, or the server doesn't know it. */
export class UnpairedError extends ApiError {
  constructor() {
    super("This browser isn’t paired with Folktag.", 401);
  }
}

/** What answers on the port can't prove that it is the paired server. */
export class ImpostorError extends ApiError {
  /** @param {number} port */
  constructor(port) {
    super(`The program on port ${port} isn’t your Folktag server, so nothing was sent to it.`);
  }
}

/** Another writer has held the database for long. The same request will work later. */
export class BusyError extends ApiError {
  constructor() {
    super("Folktag is busy with a large change. Try again in a moment.", 503);
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Whether the server objects to the request itself, so that sending it again would not help.
 * @param {unknown} error
 */
export function isRefusal(error) {
  return error instanceof ApiError && [400, 409, 413, 422].includes(error.status);
}
