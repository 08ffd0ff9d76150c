/** Adding terms to a search and taking them out. The server is what parses it. */

const TERM = /(?:[^\s"]|"(?:\\.|[^"\\])*"?)+/g;

/** @param {string} query */
export const termsOf = (query) => [...(query.match(TERM) ?? [])];

/** @param {string} text */
const quoted = (text) => (/[\s"()\\]|^#/.test(text) ? `"${text.replace(/["\\]/g, "\\$&")}"` : text);

/** @param {string} tag */
export const tagTerm = (tag) => `#${quoted(tag)}`;

/** @param {string[]} path */
export const folderTerm = (path) => `folder:${quoted(path.join("/"))}`;

/**
 * @param {string} query
 * @param {string} term
 */
export function hasTerm(query, term) {
  return termsOf(query).some((other) => other.toLowerCase() === term.toLowerCase());
}

/**
 * The query in a form that a further term narrows as a whole.
 * @param {string} query
 */
export function grouped(query) {
  const outside = query.replace(/"(?:\\.|[^"\\])*"|\([^()]*\)/g, " ");
  return hasTerm(outside, "or") ? `(${query.trim()})` : query.trim();
}

/**
 * @param {string} query
 * @param {(term: string) => boolean} unwanted
 */
function withoutTerms(query, unwanted) {
  const terms = termsOf(query);
  const dropped = terms.map(
    (term, i) => unwanted(term) || (/^(and|or|not)$/i.test(term) && unwanted(terms[i + 1] ?? "")),
  );
  const kept = terms.filter((_, i) => !dropped[i]);
  return kept.join(" ").replace(/^(and|or) /i, "");
}

/** @param {string} query */
export const withoutFolder = (query) => withoutTerms(query, (term) => /^folder:/i.test(term));

/**
 * Takes the term out if it is there, and otherwise narrows by it. A folder replaces another.
 * @param {string} query
 * @param {string} term
 */
export function toggleTerm(query, term) {
  if (hasTerm(query, term)) return withoutTerms(query, (other) => hasTerm(other, term));
  const rest = term.startsWith("folder:") ? withoutFolder(query) : query;
  return `${grouped(rest)} ${term}`.trim();
}
