/** The browsers and scripts that hold a token. */

import { request } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { openDialog } from "../shell/dialog.js";
import { liveData, redraw } from "../shell/live.js";
import { button, card, entry, moment, muted } from "../shell/parts.js";

/** @typedef {{id: number, name: string, date_added: string, current: boolean}} Token */

export function browsersCard() {
  const list = el("ul", { class: "entries" });
  const element = card(
    "Paired browsers",
    muted("Each of these can read and change your library."),
    list,
  );
  const refresh = liveData(
    () => request("GET", "/api/tokens/"),
    ({ results }) => redraw(list, results.map(tokenEntry)),
    element,
  );

  /** @param {Token} token */
  function tokenEntry({ id, name, date_added, current }) {
    const revoke = () =>
      openDialog({
        title: `Revoke ${name}?`,
        content: [
          muted(`${current ? "This page" : "It"} loses access at once, until it is paired again.`),
        ],
        action: "Revoke",
        danger: true,
        submit: () => request("DELETE", `/api/tokens/${id}/`).then(() => void refresh()),
      });
    return entry(
      name,
      [current && el("strong", {}, "This one"), el("span", {}, "paired ", moment(date_added))],
      button("Revoke", revoke, { "aria-label": `Revoke ${name}`, "data-key": `revoke:${id}` }),
    );
  }

  return { element, refresh };
}
