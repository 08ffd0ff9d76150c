"""A page that a test reads and acts on: a tab, or the toolbar popup."""

from contextlib import suppress
from pathlib import Path

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By

from support.server import wait_until
from support.shared import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

# A toolbar popup takes its content's height a moment late, which moves what is at its foot.
AT_FULL_SIZE = """const inToolbar = /-extension:.*popup.html$/.test(location.href);
  return !inToolbar || Math.abs(innerHeight - Math.min(document.body.offsetHeight, 600)) < 2"""


def as_async(body):
    """A script that may use `await`, and has its arguments in `args`."""
    return f"return (async (...args) => {{ {body} }})(...arguments)"


class View:
    """Clicks and keys are trusted events. Whatever names an element first waits for it."""

    def __init__(self, browser, handle):
        self.browser = browser
        self.handle = handle

    @property
    def driver(self):
        """Selenium's driver, switched to this page."""
        return self.browser.switch_to(self.handle)

    def run(self, script, *args):
        return self.driver.execute_script(as_async(script), *args)

    def _click(self, css):
        self.driver.find_element(By.CSS_SELECTOR, css).click()

    def _send_keys(self, css, keys):
        self.driver.find_element(By.CSS_SELECTOR, css).send_keys(keys)

    def _png(self):
        return self.driver.get_screenshot_as_png()

    def texts(self, css):
        """The text, or the value, of each visible match."""
        return self.run(
            """return [...document.querySelectorAll(args[0])]
                 .filter((e) => e.checkVisibility({visibilityProperty: true}))
                 .map((e) => e.matches("input, textarea") ? e.value : e.textContent.trim())""",
            css,
        )

    def text(self, css):
        return wait_until(lambda: self.texts(css), css)[0]

    def wait(self, css, containing=""):
        wanted = f"{css} {containing}"
        wait_until(lambda: any(containing in text for text in self.texts(css)), wanted)

    def wait_gone(self, css):
        wait_until(lambda: not self.texts(css), f"{css} to go")

    def until(self, script, *args):
        return wait_until(lambda: self.run(script, *args), script)

    def click(self, css):
        self.wait(css)
        self.until(AT_FULL_SIZE)
        self._click(css)

    def type(self, css, *keys):
        """A modifier from `Keys` stays down for the rest of the call."""
        self.wait(css)
        self._send_keys(css, "".join(keys))

    def press(self, *keys):
        """Types into whatever has the focus."""
        self.run(
            """document.querySelector("[data-pressed]")?.removeAttribute("data-pressed");
               document.activeElement.dataset.pressed = "";"""
        )
        self._send_keys("[data-pressed]", "".join(keys))

    def choose_file(self, css, path):
        self._send_keys(css, str(path))

    def closing(self, action, *arguments):
        """Does what makes the page close itself, which can happen before the driver answers."""
        with suppress(WebDriverException):
            action(*arguments)
        wait_until(lambda: not self.is_open(), "the page to close")

    def is_open(self):
        return self.handle in self.browser.driver.window_handles

    def set_scheme(self, scheme):
        self.browser.set_scheme(self, scheme)
        self.until("return matchMedia(`(prefers-color-scheme: ${args[0]})`).matches", scheme)

    def screenshot(self, path):
        Path(path).write_bytes(self._png())

    def accessibility_problems(self):
        """What axe-core finds, in light and in dark."""
        if not AXE.exists():
            pytest.skip("needs axe-core: install Node.js and run `npm ci`")
        self.run(AXE.read_text(encoding="utf-8") + "\n;window.axe ??= axe;")
        problems = []
        for scheme in ("dark", "light"):
            self.set_scheme(scheme)
            problems += self.run(
                """const {violations} = await window.axe.run(document, {preload: false});
                   return violations.flatMap((v) => v.nodes.map(
                     (node) => `${args[0]}: ${v.id}: ${node.target}: ${node.failureSummary}`))""",
                scheme,
            )
        return problems
