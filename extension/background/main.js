/** Registers every listener at once, as a background that is woken by events must. */

import { takeOrders } from "../common/messages.js";
import { catchUpSoon, followBrowser, importBrowser } from "./catch-up.js";
import { createMenus, listenToMenus } from "./menus.js";
import { listenToOmnibox } from "./omnibox.js";
import { flush, retryWhenDue } from "./outbox.js";
import { forgetPrivateDrafts } from "./private-windows.js";
import { remove, save } from "./saving.js";
import { finishInterruptedStars, listenToStar } from "./star.js";

takeOrders({ save, remove, importBrowser, flush });
retryWhenDue();
listenToStar();
followBrowser();
listenToMenus();
listenToOmnibox();
forgetPrivateDrafts();

async function start() {
  createMenus();
  await finishInterruptedStars();
  await catchUpSoon();
}

chrome.runtime.onStartup.addListener(start);
chrome.runtime.onInstalled.addListener(async ({ reason }) => {
  start();
  const { token } = await chrome.storage.local.get("token");
  if (reason === "install" && !token) chrome.runtime.openOptionsPage();
});
