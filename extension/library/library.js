/** Starts the library, and shows the view that the address names. */

import { connect } from "../common/connection.js";
import { byId, fill } from "../common/dom.js";
import { redeemTicket } from "../common/pairing.js";
import { backlogView } from "./backlog/view.js";
import { bookmarksView } from "./bookmarks/view.js";
import { changesView } from "./changes/view.js";
import { settingsView } from "./settings/view.js";
import { onChange } from "./shell/changes.js";
import { attempt, onReconnect, openGate } from "./shell/gate.js";
import { listenForKeys } from "./shell/keys.js";
import { drawNavigation, PLACES, refreshCounts } from "./shell/navigation.js";
import { clearNotice } from "./shell/notices.js";
import { currentRoute, go, linkTo } from "./shell/route.js";
import { tagsView } from "./tags/view.js";
import { acceptDrops } from "./transfer/drop.js";
import { importFiles } from "./transfer/import.js";
import { transferView } from "./transfer/view.js";

/** @typedef {import("./shell/route.js").Route} Route */
/** @typedef {import("./shell/route.js").View} View */

/** @type {Record<string, (route: Route) => View>} */
const VIEWS = {
  bookmarks: bookmarksView,
  later: bookmarksView,
  archive: bookmarksView,
  backlog: backlogView,
  tags: tagsView,
  changes: changesView,
  import: transferView,
  settings: settingsView,
};

/** @type {{place: string, view: View} | undefined} */
let shown;

function showRoute() {
  const route = currentRoute();
  if (shown?.place === route.place && shown.view.follow) return shown.view.follow(route);
  if (shown) clearNotice();
  shown = { place: route.place, view: VIEWS[route.place](route) };
  document.title = `${PLACES[route.place].label} – Folktag`;
  drawNavigation(route.place);
  fill(byId("view"), shown.view.element);
  scrollTo(0, 0);
  focusContent();
  shown.view.refresh();
}

function focusContent() {
  const view = byId("view");
  const first = view.querySelector("[data-first]") ?? view.querySelector("h1");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

function refresh() {
  if (shown) shown.view.refresh();
  else showRoute();
  refreshCounts();
}

async function start() {
  const { values } = currentRoute();
  await attempt(redeemTicket);
  if (values.has("ticket")) {
    history.replaceState(null, "", linkTo("bookmarks", { q: values.get("q") ?? "" }));
  }
  await connect().then(showRoute).then(refreshCounts, openGate);
}

onReconnect(refresh);
onChange(refresh);
// Bookmarks are saved from other tabs and windows while this page stays open.
addEventListener("focus", () => shown && refresh());
addEventListener("hashchange", () => {
  if (currentRoute().values.has("ticket")) start();
  else if (shown) showRoute();
});
byId("skip").addEventListener("click", focusContent);
listenForKeys(() => shown?.view);
acceptDrops((files) => {
  if (shown?.place !== "import") go("import");
  importFiles(files);
});
start();
