"""Chromium, through WebDriver and DevTools. With BiDi on, the popup's script would never run."""

import json
import os
from contextlib import closing
from urllib.request import ProxyHandler, build_opener

import websocket
from selenium import webdriver

from support.browser.base import Browser, program
from support.browser.view import View
from support.server import PATIENCE, wait_until
from support.shared import ROOT

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-first-run",
    "--window-size=1280,900",
]


class Chromium(Browser):
    name = "chromium"
    flags = ()

    def _launch(self):
        options = webdriver.ChromeOptions()
        options.binary_location = program(
            "chromium", "chromium-browser", "google-chrome", install="Chromium"
        )
        service = webdriver.ChromeService(
            program("chromedriver", install="ChromeDriver (Debian: chromium-driver)"),
            env=self.environment,
        )
        for flag in [*FLAGS, *self.flags, f"--user-data-dir={self.folder / 'profile'}"]:
            options.add_argument(flag)
        if not self.display:
            options.add_argument("--headless")
            options.add_argument("--screen-info={2800x2000}")
        if os.name == "posix" and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.add_experimental_option("enableExtensionTargets", True)
        options.add_experimental_option(
            "prefs", {"download.default_directory": str(self.downloads)}
        )
        return webdriver.Chrome(options, service)

    def _install(self):
        self._address = self.driver.capabilities["goog:chromeOptions"]["debuggerAddress"]
        with build_opener(ProxyHandler({})).open(f"http://{self._address}/json/version") as answer:
            self._socket_url = json.load(answer)["webSocketDebuggerUrl"]
        loaded = self.devtools("Extensions.loadUnpacked", path=str(ROOT), enableInIncognito=True)
        self.id = loaded["id"]
        self.origin = f"chrome-extension://{self.id}"

    def devtools(self, method, target=None, **params):
        """One DevTools call, to the browser itself or to one of its pages."""
        url = f"ws://{self._address}/devtools/page/{target}" if target else self._socket_url
        connection = websocket.create_connection(url, PATIENCE, suppress_origin=True)
        with closing(connection):
            connection.send(json.dumps({"id": 1, "method": method, "params": params}))
            answer = next(m for m in map(json.loads, connection) if m.get("id") == 1)
        assert "result" in answer, answer
        return answer["result"]

    def extension(self, script, *args):
        """Runs a script with the extension's APIs, and leaves the active tab and popup alone."""
        expression = f"(async (...args) => {{ {script} }})(...{json.dumps(args)})"
        answer = self.devtools(
            "Runtime.evaluate",
            self._control,
            expression=expression,
            awaitPromise=True,
            returnByValue=True,
        )
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def press_button(self):
        tabs = self.devtools("Target.getTargets", filter=[{"type": "tab"}])["targetInfos"]
        url = self.switch_to(self._active).current_url
        tab = next(tab for tab in tabs if tab["url"] == url)
        self.devtools("Extensions.triggerAction", id=self.id, targetId=tab["targetId"])

    def _popup_target(self):
        targets = self.devtools("Target.getTargets")["targetInfos"]
        address = self.url("extension/popup/popup.html")
        return next((t["targetId"] for t in targets if t["url"] == address), None)

    def find_popup(self):
        target = self._popup_target()
        return View(self, target) if target and target in self.driver.window_handles else None

    def close_popup(self):
        if target := self._popup_target():
            self.devtools("Target.closeTarget", targetId=target)
            wait_until(lambda: not self._popup_target(), "the popup to close")

    def set_scheme(self, view, scheme):
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        view.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
