"""Each browser's own importer reads our HTML export."""

import time

from folktag.core.bookmark import Bookmark
from folktag.core.folders import own_names
from folktag.formats.export import encoded
from support.server import wait_until

BOOKMARKS = [
    Bookmark(
        "https://a.example/?x=1&copy=2",
        """Tom & Jerry's <b> "show" 京都""",
        "A description\nof two lines",
        "A note",
        ["web dev", "c++"],
        folders=[("Dev", "C/C++ & <more>"), ("Küche",)],
        added=1_700_000_000,
        archived=True,
    ),
    Bookmark("https://b.example/thread.php?123-Title", "Loose", added=1_600_000_000),
    Bookmark("javascript:alert('hi')", "Bookmarklet", folders=[("Bookmarks bar",)], added=9),
]

LEAVES = """
const leaves = (node, path) => node.children
  ? node.children.flatMap((child) => leaves(child, [...path, node.title]))
  : [[node.url, node.title, Math.floor(node.dateAdded / 1000), path]];
return leaves((await chrome.bookmarks.getTree())[0], []);
"""


def import_in_firefox(browser, path):
    browser.privileged(
        """const { BookmarkHTMLUtils } = ChromeUtils.importESModule(
             "resource://gre/modules/BookmarkHTMLUtils.sys.mjs");
           await BookmarkHTMLUtils.importFromFile(args[0]);""",
        str(path),
    )


def import_in_chromium(browser, screen, path):
    """Through the bookmark manager's file dialog, which only real keys reach."""
    browser.open("chrome://bookmarks/").run("chrome.bookmarkManagerPrivate.import()")
    screen.wait_for_title("Open File")

    def choose():
        if "Open File" not in screen.xdotool("getactivewindow", "getwindowname", check=False):
            return True
        screen.press("ctrl+l", "ctrl+a")
        screen.type(str(path))
        time.sleep(0.5)
        screen.press("alt+o")  # Enter would cancel.
        time.sleep(0.5)
        return False

    wait_until(choose, "the dialog to take the file")


def test_the_browser_imports_every_address_title_folder_and_date(desktop, screen, tmp_path):
    (path := tmp_path / "export.html").write_bytes(b"".join(encoded(BOOKMARKS, "html")))
    if desktop.name == "firefox":
        import_in_firefox(desktop, path)
    else:
        import_in_chromium(desktop, screen, path)

    found = wait_until(lambda: desktop.extension(LEAVES), "the imported bookmarks")
    assert sorted((*leaf[:3], own_names(tuple(filter(None, leaf[3])))) for leaf in found) == sorted(
        (bookmark.url, bookmark.title, bookmark.added, own_names(folder))
        for bookmark in BOOKMARKS
        for folder in bookmark.folders or [()]
    )
    if desktop.name == "firefox":
        tags_of = "return PlacesUtils.tagging.getTagsForURI(Services.io.newURI(args[0]))"
        assert sorted(desktop.privileged(tags_of, BOOKMARKS[0].url)) == ["c++", "web dev"]
