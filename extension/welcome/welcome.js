/** Opens on installing, and as the options page: pair, import, and how to save. */

import { optionsView } from "../common/browser-options.js";
import { connect } from "../common/connection.js";
import { connectionView } from "../common/connection-view.js";
import { byId, el, fill } from "../common/dom.js";
import { importView } from "../common/import-view.js";
import { PICK_MODIFIER } from "../common/suggestion-grid.js";

function showPaired() {
  const text = el("p", { class: "muted" }, "This browser talks to Folktag on your own computer.");
  fill(byId("connection"), el("h2", {}, "Paired"), text);
  byId("import").append(importView());
  byId("import").hidden = false;
  byId("import").querySelector("button")?.focus();
}

byId("modifier").textContent = PICK_MODIFIER;
byId("options").append(optionsView());
chrome.commands.getAll().then((commands) => {
  const shortcut = commands.find(({ name }) => name === "_execute_action")?.shortcut;
  if (shortcut) fill(byId("shortcut"), el("kbd", {}, shortcut), " or ");
});
connect().then(showPaired, (error) => fill(byId("connection"), connectionView(error, showPaired)));
