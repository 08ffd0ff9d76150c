"""Firefox, through WebDriver and its privileged context."""

import base64
import json

from selenium import webdriver
from selenium.common.exceptions import WebDriverException

from support.browser.base import Browser, program
from support.browser.view import View, as_async
from support.server import wait_until
from support.shared import ROOT

MANIFEST = json.loads((ROOT / "manifest.json").read_text(encoding="utf-8"))
ADDON = MANIFEST["browser_specific_settings"]["gecko"]["id"]
UUID = "0b7c1a4e-5d2f-4c39-8e61-3f9a7d20c5b8"
PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    # A temporary add-on goes at each exit. With these its storage stays, as a signed one's does.
    "extensions.webextensions.keepStorageOnUninstall": True,
    "extensions.webextensions.keepUuidOnUninstall": True,
    "extensions.webextensions.uuids": json.dumps({ADDON: UUID}),
    "extensions.webextOptionalPermissionPrompts": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    "ui.prefersReducedMotion": 1,
}

POPUP = """[...Services.wm.getEnumerator("navigator:browser")]
  .flatMap((w) => [...w.document.querySelectorAll(".webextension-popup-browser")])
  .find((b) => b.closest("panel")?.state === "open")"""
CONTROL = """[...Services.wm.getEnumerator("navigator:browser")]
  .flatMap((w) => w.gBrowser.browsers).find((b) => b.currentURI.spec.endsWith("/manifest.json"))"""


class Inner(View):
    """A page that WebDriver can't switch to, or not without closing the popup.

    It is reached through Marionette's own actor, which is not a public interface.
    """

    def _act(self, script, *args):
        return self.browser.privileged(
            f"""const page = {self.handle}.browsingContext.currentWindowGlobal;
                const actor = page.getActor("MarionetteCommands");
                const element = () => actor.findElement("css selector", args[0], {{}});
                const capabilities = {{toJSON: () => ({{"moz:webdriverClick": true}})}};
                {script}""",
            *args,
        )

    def run(self, script, *args):
        # As text, so that the privileged side doesn't have to look into the page's objects.
        wrapped = f"return JSON.stringify(await (async () => {{ {script} }})() ?? null)"
        call = "return actor.executeScript(args[0], args[1], {timeout: 120000})"
        return json.loads(self._act(call, as_async(wrapped), args))

    def _click(self, css):
        self._act("await actor.clickElement(await element(), capabilities)", css)

    def _send_keys(self, css, keys):
        self._act(
            "await actor.sendKeysToElement(await element(), args[1], capabilities)", css, keys
        )

    def _png(self):
        picture = self._act(
            """const bitmap = await page.drawSnapshot(null, 1, "white");
               const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
               canvas.getContext("2d").drawImage(bitmap, 0, 0);
               return (await (await canvas.convertToBlob()).bytes()).toBase64();"""
        )
        return base64.b64decode(picture)

    def is_open(self):
        return self.browser.privileged(f"return !!{self.handle}")


class Firefox(Browser):
    name = "firefox"
    origin = f"moz-extension://{UUID}"

    def _launch(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr", "firefox", install="Firefox 149 or later")
        service = webdriver.FirefoxService(
            program("geckodriver", install="geckodriver"),
            service_args=["--allow-system-access"],
            env=self.environment,
        )
        (self.folder / "profile").mkdir(exist_ok=True)
        options.add_argument("-profile")
        options.add_argument(str(self.folder / "profile"))
        if self.display:
            options.set_preference("focusmanager.testmode", False)
        else:
            options.add_argument("-headless")
        for name, value in {**PREFERENCES, "browser.download.dir": str(self.downloads)}.items():
            options.set_preference(name, value)
        return webdriver.Firefox(options, service)

    def _install(self):
        self.driver.set_window_size(1280, 900)
        # Allowing private windows after the install would reload the extension as it starts.
        self.privileged(
            """const {ExtensionPermissions} = ChromeUtils.importESModule(
                 "resource://gre/modules/ExtensionPermissions.sys.mjs");
               const permissions = ["internal:privateBrowsingAllowed"];
               await ExtensionPermissions.add(args[0], {permissions, origins: []});""",
            ADDON,
        )
        self.driver.execute("INSTALL_ADDON", {"path": str(ROOT), "temporary": True})

    def privileged(self, script, *args):
        """Runs a script in the browser's own window."""
        try:
            self.driver.current_window_handle  # noqa: B018
        except WebDriverException:
            self.switch_to(self._control)
        with self.driver.context("chrome"):
            return self.driver.execute_script(as_async(script), *args)

    def extension(self, script, *args):
        """Runs a script with the extension's APIs, and leaves the active tab and popup alone."""
        return Inner(self, CONTROL).run(script, *args)

    def press_button(self):
        button = "".join(c if c.isalnum() or c == "-" else "_" for c in ADDON) + "-BAP"
        with self.driver.context("chrome"):
            self.driver.find_element("id", button).click()

    def find_popup(self):
        loaded = f"return {POPUP}?.currentURI.spec.endsWith('popup.html')"
        return Inner(self, POPUP) if self.privileged(loaded) else None

    def close_popup(self):
        self.privileged(f"{POPUP}?.closest('panel').hidePopup()")
        wait_until(lambda: not self.find_popup(), "the popup to close")

    def set_scheme(self, view, scheme):
        dark = int(scheme == "dark")
        self.privileged("Services.prefs.setIntPref('ui.systemUsesDarkTheme', args[0])", dark)

    def reset(self):
        super().reset()
        self.privileged(
            """await PlacesUtils.bookmarks.eraseEverything();
               Services.prefs.setIntPref("ui.systemUsesDarkTheme", 0);"""
        )
