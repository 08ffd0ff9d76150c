"""The library page as a test uses it, and made-up bookmarks to fill it with."""

import json

from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import ActionChains

from support.browser.view import View
from support.server import wait_until

PATH = "extension/library/library.html"
PLACES = ["extension", "served"]


def bookmark(title, tags=(), folder=None, **fields):
    """One entry of a Folktag export, on a site named after the title's first word."""
    site, _, rest = title.lower().partition(" ")
    url = f"https://{site}.example/{rest.replace(' ', '-')}"
    folders = [folder.split(" > ")] if folder else []
    return {"url": url, "title": title, "tags": list(tags), "folders": folders, **fields}


def fill(server, bookmarks):
    """Stores the bookmarks so that the library lists them in this order."""
    dated = [
        {"added": f"{2024 - i // 12}-{12 - i % 12:02}-15T12:00:00Z", **b}
        for i, b in enumerate(bookmarks)
    ]
    export = json.dumps({"version": 1, "bookmarks": dated}).encode()
    assert server.call("POST", "/api/import/?name=start.json", export)["added"] == len(bookmarks)


def stored(server, field="tag_names"):
    """One field of each bookmark outside the archive, by title."""
    results = server.call("GET", "/api/bookmarks/?limit=1000")["results"]
    return {found["title"]: found[field] for found in results}


class Library(View):
    def __init__(self, browser, server, fragment="", place="extension", paired=True):
        if place == "served":
            view = browser.open_served(server, f"{PATH}#{fragment}", paired)
        else:
            view = browser.open(browser.url(f"{PATH}#{fragment}"))
        super().__init__(browser, view.handle)
        if paired:
            self.wait("#view h1")
            self.settle()

    def settle(self):
        self.until("return !document.querySelector('[aria-busy=true]')")

    def choose(self, name, within="body"):
        """Clicks the control of this name, in the open dialog if there is one."""

        def clicked():
            found = self.run(
                """const scope = document.querySelector("dialog") ? "dialog" : args[1];
                   const named = (e) => e.ariaLabel ?? e.querySelector("bdi, .label")?.textContent
                     ?? e.textContent.trim();
                   return [...document.querySelectorAll(`${scope} :is(a, button, input, label)`)]
                     .find((e) => named(e) === args[0] && !e.disabled && e.checkVisibility())""",
                name,
                within,
            )
            if found:
                self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
                found.click()
            return bool(found)

        def tried():
            try:
                return clicked()
            except (NoSuchElementException, StaleElementReferenceException):
                return False

        wait_until(tried, f"a control named {name}")

    def keys(self, *keys):
        """Presses keys wherever the focus goes, without giving it to anything first."""
        ActionChains(self.driver).send_keys(*keys).perform()

    def shows(self, css, expected):
        """Waits until the texts of what matches are exactly these."""
        try:
            wait_until(lambda: self.texts(css) == expected)
        except AssertionError:
            assert self.texts(css) == expected

    def lists(self, *titles):
        self.shows(".bookmark .title", list(titles))

    def says(self, text):
        self.wait(".notice", text)

    def focused(self):
        return self.run("return document.activeElement.textContent")

    def is_accessible(self):
        self.settle()
        assert self.accessibility_problems() == []
