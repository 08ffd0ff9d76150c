"""The toolbar popup and the library page, timed by the pages' own clocks."""

import html
import time
from contextlib import ExitStack

from benchmarks.workbench import Workbench, summary
from support.browser.base import Browser
from support.browser.chromium import Chromium
from support.browser.firefox import Firefox
from support.browser.popup import settle
from support.site import web_site

_POPUPS = 7
_ROWS = "#view .bookmarks li"
# Resolves when the action has made the watched part busy, and that has ended and been drawn.
_UNTIL_REDRAWN = """
const watched = document.querySelector(args[0]);
const done = new Promise((resolve) => new MutationObserver(
  () => watched.ariaBusy === "false" && resolve()).observe(watched, {attributes: true}));
const began = performance.now();
%s;
await done;
await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
return (performance.now() - began) / 1000;
"""
_PICK = _UNTIL_REDRAWN % 'document.querySelector(".suggestion").click()'
_TYPE = _UNTIL_REDRAWN % (
    'const field = document.querySelector("input[type=search]"); field.value = args[1];'
    'field.dispatchEvent(new InputEvent("input"))'
)
_TURN = _UNTIL_REDRAWN % 'document.querySelector(".pager [data-key=Next]").click()'
_SHOWN = 'return performance.getEntriesByName("suggestions shown")[0].startTime / 1000'
_LISTED = """
const [list] = performance.getEntriesByName("bookmarks shown");
return list && list.startTime / 1000;
"""


def measure_chromium(bench: Workbench) -> None:
    _measure(bench, Chromium)


def measure_firefox(bench: Workbench) -> None:
    _measure(bench, Firefox)


def _measure(bench: Workbench, kind: type[Browser]) -> None:
    (profile := bench.folder / kind.name).mkdir()
    with ExitStack() as stack:
        server = stack.enter_context(bench.server(bench.copy_of_home()))
        browser = kind(profile)
        stack.callback(browser.quit)
        browser.point_at(server)
        _popup(bench, browser)
        _library(bench, browser)


def _popup(bench: Workbench, browser: Browser) -> None:
    text = html.escape(". ".join(page.title for page in bench.pages))
    pages = {
        f"/{number}": (
            200,
            {"Content-Type": "text/html; charset=utf-8"},
            [f"<title>{html.escape(page.title)}</title><p>{text[number * 900 :][:5000]}".encode()],
        )
        for number, page in enumerate(bench.pages[:_POPUPS])
    }
    opened, picked = [], []
    with web_site(pages) as site:
        for path in pages:
            browser.open(site.replace("127.0.0.1", "localhost") + path[1:])
            # The driver's polling would compete with the popup for the processor.
            time.sleep(0.3)
            browser.press_button()
            time.sleep(0.4)
            popup = browser.wait_for_popup()
            settle(popup)
            opened.append(popup.run(_SHOWN))
            picked.append(popup.run(_PICK, ".suggestions"))
            browser.close_popup()
    bench.record("popup, open to tags", summary(opened))
    bench.record("popup, pick to new ranking", summary(picked))


def _library(bench: Workbench, browser: Browser) -> None:
    opened = []
    for _ in range(3):
        library = browser.open(browser.url("extension/library/library.html"))
        time.sleep(0.4)
        opened.append(library.until(_LISTED))
    bench.record("library, open to first rows", summary(opened))
    library.wait(_ROWS)
    bench.record("library, next page", summary([library.run(_TURN, ".results") for _ in range(5)]))
    typed = dict.fromkeys(word[:length] for word in bench.words[:10] for length in range(1, 5))
    keys = [library.run(_TYPE, ".results", text) for text in typed]
    bench.record("library, key to results", summary(keys))
