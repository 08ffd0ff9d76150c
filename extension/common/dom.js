/** Building pages. Strings only ever become text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * `el("button", {class: "primary", disabled: false, onclick: save}, "Save")`.
 * Attributes and children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function el(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.slice(2), value);
    else if (key.startsWith("aria-") && value != null) element.setAttribute(key, String(value));
    else if (value === true) element.setAttribute(key, "");
    else if (value !== false && value != null) element.setAttribute(key, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat()) {
    if (child !== false && child != null)
      fragment.append(child instanceof Node ? child : `${child}`);
  }
  element.replaceChildren(fragment);
}

/**
 * An element that the page's HTML is known to hold.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks #${id}.`);
  return /** @type {Kind} */ (element);
}

/** @param {string} url */
export const isWeb = (url) => /^https?:\/\//i.test(url);

/**
 * A link to a bookmarked address. Any but a web address, such as a script, is only text.
 * @param {string} url
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function safeLink(url, attributes, ...children) {
  if (!isWeb(url)) return el("span", attributes, ...children);
  return el("a", { ...attributes, href: url, target: "_blank", rel: "noreferrer" }, ...children);
}

let lastId = 0;

/** @param {string} name */
export const uniqueId = (name) => `${name}-${++lastId}`;

/**
 * "1 bookmark", "1,200 bookmarks".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A labelled on/off switch.
 * @param {string} label
 * @param {Attributes} attributes Those of its checkbox.
 */
export function toggle(label, attributes) {
  const box = el("input", { type: "checkbox", role: "switch", ...attributes });
  return el("label", { class: "switch" }, box, label);
}
