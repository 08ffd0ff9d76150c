/** Small pieces that several views are built from. */

import { el, safeLink, uniqueId } from "../../common/dom.js";
import { icon } from "./icons.js";

/** @typedef {import("../../common/dom.js").Child} Child */
/** @typedef {import("../../common/dom.js").Attributes} Attributes */

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes) {
  return el("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes) {
  const named = { class: "quiet square", title: label, "aria-label": label };
  return button(icon(name), firstClick(onclick), { ...named, ...attributes });
}

/**
 * Ignores the second half of a double click, which would land on the row that has moved up.
 * @param {() => unknown} action
 */
export const firstClick = (action) => (/** @type {MouseEvent} */ event) =>
  event.detail < 2 && action();

/**
 * A view's frame: its heading, a line about it, and its content.
 * @param {string} title
 * @param {string} about
 * @param {(Child | Child[])[]} content
 */
export function page(title, about, ...content) {
  const head = el("div", { class: "page-head" }, el("h1", { tabindex: -1 }, title), muted(about));
  return el("div", { class: "page" }, head, ...content);
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function card(title, ...content) {
  const id = uniqueId("card");
  return el(
    "section",
    { class: "card", "aria-labelledby": id },
    el("h2", { id }, title),
    ...content,
  );
}

/** @param {Child[]} content */
export const muted = (...content) => el("p", { class: "muted" }, content);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => el("label", { class: "field" }, label, control);

/**
 * A line of a list: a name over its details, then what can be done with it.
 * @param {Child | Child[]} name
 * @param {Child[]} details
 * @param {Child[]} controls
 */
export function entry(name, details, ...controls) {
  const about = details.filter(Boolean).flatMap((detail, i) => (i ? [" · ", detail] : [detail]));
  const text = el(
    "div",
    { class: "entry-text" },
    el("div", { class: "name" }, name),
    muted(...about),
  );
  return el("li", { class: "entry" }, text, controls);
}

/**
 * What stands where a list has nothing in it.
 * @param {import("./icons.js").IconName} name
 * @param {string} title
 * @param {string} advice
 * @param {Child[]} actions
 */
export function emptyState(name, title, advice, ...actions) {
  const row = el("div", { class: "row" }, actions);
  return el("div", { class: "empty" }, icon(name), el("h2", {}, title), muted(advice), row);
}

/**
 * Links to the parts of a view.
 * @param {string} label
 * @param {[label: string, href: string, current: boolean][]} parts
 */
export function tabs(label, parts) {
  const links = parts.map(([text, href, current]) =>
    el("a", { href, "aria-current": current ? "page" : null }, text),
  );
  return el("nav", { class: "tabs", "aria-label": label }, links);
}

/**
 * @param {string} label
 * @param {Record<string, string>} choices Labels by value.
 * @param {() => unknown} onchange
 */
export function menu(label, choices, onchange) {
  const options = Object.entries(choices).map(([value, text]) => el("option", { value }, text));
  return el("select", { "aria-label": label, onchange }, options);
}

/**
 * @param {HTMLInputElement} input
 * @param {Child[]} more
 */
export const searchBox = (input, ...more) =>
  el("div", { class: "search-box", role: "search" }, icon("search"), input, more);

/**
 * A bookmark's title as a link, or its address if it has none.
 * @param {{url: string, title: string}} bookmark
 * @param {Attributes} [attributes]
 */
export function titleLink({ url, title }, attributes) {
  return safeLink(url, { class: "title", dir: "auto", ...attributes }, title || url);
}

/** @param {string} url */
export const siteOf = (url) => URL.parse(url)?.hostname.replace(/^www\./, "") ?? "";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string | null} date */
export const day = (date) => date && el("time", { datetime: date }, DAY.format(new Date(date)));

/** @param {string} date */
export const moment = (date) => el("time", { datetime: date }, MOMENT.format(new Date(date)));

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/**
 * Large numbers, each over its label.
 * @param {Record<string, number | string>} values
 */
export function figures(values) {
  const items = Object.entries(values).map(([label, value]) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value.toLocaleString("en"))),
  );
  return el("dl", { class: "figures" }, items);
}

/**
 * A button that shows that its work is going on, and ignores clicks meanwhile.
 * @param {string} label
 * @param {() => Promise<unknown>} work
 * @param {Attributes} [attributes]
 */
export function slowButton(label, work, attributes) {
  const run = async () => {
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    await work().finally(() => (element.ariaBusy = "false"));
  };
  const element = button(label, run, attributes);
  return element;
}
