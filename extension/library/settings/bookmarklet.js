/** The bookmarklet, for browsers without the extension. */

import { storedConnection } from "../../common/connection.js";
import { el } from "../../common/dom.js";
import { inExtension } from "../../common/platform.js";
import { icon } from "../shell/icons.js";
import { notify } from "../shell/notices.js";
import { card, muted } from "../shell/parts.js";

const LONGEST_SELECTION = 10_000;

/**
 * It runs in the visited page, so it holds no token and only opens the save form. What it passes
 * is in the fragment, which is never sent, and the page gets no handle on the new window.
 * @param {string} origin
 */
function script(origin) {
  const selection = `String(getSelection()).slice(0,${LONGEST_SELECTION})`;
  const page = `new URLSearchParams({url:location.href,title:document.title,selection:${selection}})`;
  const form = `${origin}/extension/popup/popup.html#`;
  return `javascript:void(open('${form}'+${page},'_blank','noopener,width=420,height=640'))`;
}

export function bookmarkletCard() {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    event.preventDefault();
    notify("Drag it to your bookmarks bar, or copy its address into a new bookmark.");
  };
  const link = el("a", { class: "button bookmarklet", onclick }, icon("tag"), "Save to Folktag");
  storedConnection().then(({ port }) => {
    link.href = script(inExtension ? `http://127.0.0.1:${port}` : location.origin);
  });
  const about = muted(
    "For a browser without the extension. Drag this to the bookmarks bar, then click it on any page. ",
    "Nothing is saved until you confirm.",
  );
  return card("Bookmarklet", el("div", { class: "row spread" }, about, link));
}
