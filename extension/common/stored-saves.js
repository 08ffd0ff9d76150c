/** Where saves stand in storage until the server has them. */

export const OUTBOX = "outbox:";

/** Saves that the server would not take. They are kept until the person has seen why. */
export const REFUSED = "refused:";

/** Bookmarks made by the browser's star, whose dialog may still be open. */
export const STARRED = "starred:";

/** What was typed into the popup and not saved. */
export const DRAFT = "draft:";

/** The same for a private window, kept in memory only. */
export const PRIVATE_DRAFT = "private-draft:";
