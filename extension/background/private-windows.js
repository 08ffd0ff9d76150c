/** What was typed in a private window goes when the last such window does. */

import { PRIVATE_DRAFT } from "../common/stored-saves.js";
import { storedUnder } from "../common/platform.js";

export function forgetPrivateDrafts() {
  chrome.windows.onRemoved.addListener(async () => {
    if ((await chrome.windows.getAll()).some(({ incognito }) => incognito)) return;
    const drafts = await storedUnder(PRIVATE_DRAFT, chrome.storage.session);
    await chrome.storage.session.remove(drafts.map(([key]) => key));
  });
}
