/** Finding bookmarks: all of them, those to read later, or the archive. */

import { request } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { icon } from "../shell/icons.js";
import { liveData, redraw } from "../shell/live.js";
import { PLACES } from "../shell/navigation.js";
import { pager } from "../shell/pages.js";
import { button, menu } from "../shell/parts.js";
import { linkTo } from "../shell/route.js";
import { addBookmark } from "./edit.js";
import { nothingFound } from "./empty.js";
import { facetPanel } from "./facets.js";
import { bookmarkList } from "./list.js";
import { grouped, toggleTerm } from "./query.js";
import { searchField } from "./search-field.js";

/** @typedef {import("../../common/types.js").Bookmark} Bookmark */
/** @typedef {{query: string, page: number, count: number, results: Bookmark[]}} Found */

const PAGE_SIZE = 50;
const SORTS = { added_desc: "Newest first", added_asc: "Oldest first", title_asc: "By title" };
/** The facets are slow to count, and Safari limits changes of address, so both wait for a pause. */
const PAUSE_MS = 150;

/**
 * @param {import("../shell/route.js").Route} route
 * @returns {import("../shell/route.js").View}
 */
export function bookmarksView({ place, values }) {
  const archived = place === "archive";
  let page = 0;
  let pauseTimer = 0;
  /** @type {Found | undefined} */
  let drawn;

  const search = searchField(`Search ${PLACES[place].label.toLowerCase()}`, typed, enterList);
  const sort = menu("Order", SORTS, () => navigate(0));
  const list = bookmarkList(archived, narrow, crossEdge);
  const facets = facetPanel(query, archived, narrow);
  const foot = el("div");
  const results = el("div", { class: "results" }, list.bar, list.element, foot);
  const refreshList = liveData(load, draw, results);
  const filters = button([icon("filter"), el("span", {}, "Filter")], toggleFilters, {
    class: "filter-toggle",
    "aria-expanded": false,
  });
  const add = button([icon("plus"), el("span", {}, "Add")], addBookmark, { class: "primary" });
  const element = el(
    "div",
    { class: "finder" },
    el("h1", { class: "visually-hidden", tabindex: -1 }, PLACES[place].label),
    el("div", { class: "finder-head" }, search.element, sort, filters, add),
    results,
    facets.element,
  );

  function query() {
    return place === "later" ? `!unread ${grouped(search.value())}` : search.value();
  }

  /** @returns {Promise<Found>} */
  async function load() {
    const asked = { query: query(), page };
    const offset = `${page * PAGE_SIZE}`;
    const values = new URLSearchParams({
      q: asked.query,
      sort: sort.value,
      limit: `${PAGE_SIZE}`,
      offset,
    });
    const { count, results } = await request(
      "GET",
      `/api/bookmarks/${archived ? "archived/" : ""}?${values}`,
    );
    if (results.length || !page || page !== asked.page) return { ...asked, count, results };
    page = Math.max(0, Math.min(page, Math.ceil(count / PAGE_SIZE)) - 1);
    return load();
  }

  /** @param {Found} found */
  function draw(found) {
    drawn = found;
    results.classList.toggle("none", !found.count);
    list.show(found);
    const empty = !found.count && nothingFound(place, search.value());
    redraw(foot, empty, pager(found.page, PAGE_SIZE, found.count, navigate));
    performance.mark("bookmarks shown");
  }

  /** The list comes first: it is what the person is waiting for. */
  async function refresh() {
    await refreshList();
    facets.refresh();
  }

  function address() {
    const order = sort.selectedIndex ? sort.value : "";
    return linkTo(place, {
      q: search.value(),
      sort: order,
      page: page ? `${page + 1}` : "",
    });
  }

  function typed() {
    page = 0;
    scrollTo(0, 0);
    refreshList();
    const before = location.hash;
    clearTimeout(pauseTimer);
    pauseTimer = setTimeout(() => {
      if (location.hash !== before) return;
      history.replaceState(null, "", address());
      facets.refresh();
    }, PAUSE_MS);
  }

  /** Unlike typing, this is a step that the Back button returns from. @param {number} to */
  function navigate(to) {
    page = to;
    history.pushState(null, "", address());
    scrollTo(0, 0);
    return refresh();
  }

  /** @param {string} term */
  function narrow(term) {
    search.set(toggleTerm(search.value(), term));
    navigate(0);
  }

  async function enterList() {
    if (drawn?.query !== query()) await refreshList();
    list.focusRow(0);
  }

  /** @param {1 | -1} step */
  async function crossEdge(step) {
    if (drawn?.page === 0 && step < 0) return element.querySelector("input")?.focus();
    if (drawn?.page !== page || (page + step) * PAGE_SIZE >= drawn.count) return;
    await navigate(page + step);
    list.focusRow(step > 0 ? 0 : -1);
  }

  function toggleFilters() {
    filters.ariaExpanded = `${element.classList.toggle("filtering")}`;
    scrollTo(0, 0);
  }

  /** @param {URLSearchParams} values */
  function read(values) {
    search.set(values.get("q") ?? "");
    sort.selectedIndex = Math.max(0, Object.keys(SORTS).indexOf(values.get("sort") ?? ""));
    page = Math.max(0, (Number(values.get("page")) | 0) - 1);
  }

  read(values);
  return {
    element,
    refresh,
    follow(route) {
      read(route.values);
      scrollTo(0, 0);
      refresh();
    },
    press(key) {
      if (key === "n") addBookmark();
      return key === "n" || list.press(key);
    },
  };
}
