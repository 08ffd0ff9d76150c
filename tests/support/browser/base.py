"""What is the same in both browsers."""

import hashlib
import os
import secrets
import shutil
from contextlib import closing

import pytest

from folktag.store import pairing
from folktag.store.database import connect
from support.browser.view import View
from support.server import PATIENCE, wait_until

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

CONTROL_PAGE = "manifest.json"
"""An address inside the extension that runs none of its code, kept open to call its APIs."""


def program(*names, install):
    """The path of the first of these programs. Skips the test if there is none."""
    for name in names:
        if path := shutil.which(name):
            return path
    return pytest.skip(f"needs {names[0]}: install {install}")


def pair(server, secret):
    """Has the server approve a secret, by the same request that a browser makes."""
    key = hashlib.sha256(secret.encode()).hexdigest()
    server.call("POST", "/api/pair/", {"id": key, "name": "Test browser"})
    with closing(connect(server.home)) as db:
        pairing.approve(db, key)
    return secret


class Browser:
    """A browser with the extension in it, and a profile of its own in `folder`.

    Without a token the extension sends nothing until Pair is pressed, and `point_at` sets the port
    before either, so it only ever reaches a server that the test started.
    """

    name: str
    origin: str

    def __init__(self, folder, display=None):
        self.folder = folder
        self.display = display
        self.downloads = folder / "downloads"
        self.downloads.mkdir()
        self.driver = None
        try:
            self.start()
            wait_until(self._has_welcomed, "the welcome page")
            self.reset()
        except BaseException:
            self.quit()
            raise

    def _has_welcomed(self):
        return self.extension("return (await chrome.runtime.getContexts({})).some("
                              "(c) => c.documentUrl?.endsWith('welcome.html'))")  # fmt: skip

    @property
    def environment(self):
        return {**os.environ, **({"DISPLAY": self.display} if self.display else {})}

    def switch_to(self, handle):
        if handle != self._handle:
            self.driver.switch_to.window(handle)
            self._handle = handle
        return self.driver

    def start(self):
        """Starts on the profile as it was left."""
        self.driver = self._launch()
        self.driver.set_script_timeout(PATIENCE)
        self._control = self._handle = self.driver.current_window_handle
        # The welcome page would take over a blank tab.
        self.driver.get("data:text/plain,starting")
        self._install()
        self.driver.get(self.url(CONTROL_PAGE))

    def url(self, path):
        """The address of a file of the extension, such as `extension/popup/popup.html`."""
        return f"{self.origin}/{path}"

    def open(self, url):
        """A new tab, which becomes the active one."""
        self.switch_to(self._control).switch_to.new_window("tab")
        self._active = self._handle = self.driver.current_window_handle
        self.driver.get(url)
        return View(self, self._handle)

    def find_view(self, url_part):
        """The tab or window that the extension or a page has opened."""

        def matching():
            for handle in self.driver.window_handles:
                if url_part in self.switch_to(handle).current_url:
                    return View(self, handle)
            return None

        return wait_until(matching, f"a tab on {url_part}")

    def point_at(self, server, paired=True):
        values = {"port": server.port}
        if paired:
            values["token"] = pair(server, secrets.token_hex(32))
        self.store(**values)

    def open_served(self, server, path, paired=True):
        """A tab on a page that the server serves, such as `extension/library/library.html`."""
        view = self.open(f"{server.url}/extension/icons/icon.svg")
        view.run("localStorage.clear()")
        if paired:
            token = pair(server, secrets.token_hex(32))
            view.run("localStorage.setItem('folktag.token', JSON.stringify(args[0]))", token)
        view.driver.get(f"{server.url}/{path}")
        return view

    def store(self, **values):
        self.extension("await chrome.storage.local.set(args[0])", values)

    def stored(self, prefix):
        everything = self.extension("return chrome.storage.local.get(null)")
        return {key: value for key, value in everything.items() if key.startswith(prefix)}

    def popup(self):
        """Presses the toolbar button over the active tab."""
        self.press_button()
        return self.wait_for_popup()

    def wait_for_popup(self):
        popup = wait_until(self.find_popup, "the popup")
        popup.wait("#editor input, #outcome h2")
        return popup

    def quit(self):
        if self.driver:
            self.driver.quit()

    def reset(self):
        """Back to a new profile: no tabs, bookmarks, permissions or stored values."""
        self.extension("await chrome.storage.local.clear()")
        self.close_popup()
        self._handle = None
        self.switch_to(self._control)
        self.extension(
            """const own = await chrome.tabs.getCurrent();
               const tabs = (await chrome.tabs.query({})).filter((tab) => tab.id !== own.id);
               await chrome.tabs.remove(tabs.map((tab) => tab.id)).catch(() => {});
               const [root] = await chrome.bookmarks.getTree();
               for (const node of root.children.flatMap((top) => top.children ?? [])) {
                 await chrome.bookmarks.removeTree(node.id);
               }
               await chrome.permissions.remove({permissions: ["tabs"]});
               await chrome.storage.session.clear();
               await chrome.storage.local.clear();
               await chrome.action.setBadgeText({text: ""});"""
        )
        for download in self.downloads.iterdir():
            download.unlink()
