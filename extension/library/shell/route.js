/** The address's fragment says what is shown: `#q=python`, `#archive&q=python`, `#settings`. */

import { PLACES } from "./navigation.js";

/**
 * @typedef {{place: string, values: URLSearchParams}} Route
 *
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {() => unknown} refresh Loads its data, at first and after anything may have changed.
 * @property {(route: Route) => unknown} [follow] Without it, a new address makes a new view.
 * @property {(key: string) => boolean} [press] Says whether it used a key pressed outside a field.
 */

/** @returns {Route} */
export function currentRoute() {
  const values = new URLSearchParams(location.hash.slice(1));
  return { place: Object.keys(PLACES).find((name) => values.has(name)) ?? "bookmarks", values };
}

/**
 * @param {string} place
 * @param {Record<string, string>} [values] Empty ones are left out.
 */
export function linkTo(place, values = {}) {
  const given = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  return `#${[place === "bookmarks" ? "" : place, `${given}`].filter(Boolean).join("&")}`;
}

/**
 * @param {string} place
 * @param {Record<string, string>} [values]
 */
export function go(place, values) {
  location.hash = linkTo(place, values);
}
