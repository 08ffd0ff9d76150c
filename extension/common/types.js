/**
 * The shapes that the server sends and that the pages share.
 *
 * @typedef {object} Bookmark
 * @property {number} id
 * @property {string} url
 * @property {string} title
 * @property {string} description The page's own summary.
 * @property {string} notes The person's words.
 * @property {string[]} tag_names
 * @property {string[]} auto_tag_names Those of `tag_names` that were accepted in bulk.
 * @property {string[][]} folders
 * @property {boolean} is_archived
 * @property {boolean} unread
 * @property {boolean} shared
 * @property {boolean} private
 * @property {string} keyword
 * @property {string | null} date_added
 * @property {string | null} date_modified
 *
 * @typedef {object} Suggestion
 * @property {string} tag
 * @property {number} score
 * @property {string} reason
 * @property {boolean} new The person has never used this tag.
 * @property {boolean} confident Safe to accept unseen.
 *
 * @typedef {object} FolderSuggestion
 * @property {string[]} path
 * @property {number} score
 * @property {boolean} confident
 *
 * @typedef {object} Page What the server is told about a page in order to suggest tags.
 * @property {string} url
 * @property {string} title
 * @property {string} [description]
 * @property {string[]} [keywords]
 * @property {string} [text]
 * @property {string} [at] When it was bookmarked, if not now.
 *
 * @typedef {object} Save The body of `POST /api/bookmarks/`.
 * @property {string} url
 * @property {string} title
 * @property {string[]} tag_names
 * @property {string} [description]
 * @property {string} [notes]
 * @property {boolean} [unread]
 * @property {boolean} [private]
 * @property {boolean} [is_archived]
 * @property {boolean} [replace]
 * @property {string[]} [removed_tags]
 * @property {string[]} [suggested]
 * @property {string} [request_id]
 * @property {string} [saved_at]
 *
 * @typedef {object} ImportSummary
 * @property {number} added
 * @property {number} merged
 * @property {number} unchanged
 * @property {{place: string, reason: string}[]} skipped
 * @property {number | null} batch
 * @property {number} [archived]
 */

export {};
