"""Made-up pages and bookmarks for the browser tests and the README's picture."""

import json
import re
from contextlib import contextmanager
from html import escape
from urllib.parse import quote

from support.server import wait_until
from support.site import web_site

TITLE = "Fast full-text search with SQLite and Python"
DESCRIPTION = "Build a search index on FTS5, rank the results, and keep queries fast."
HOSTILE = """<img src=x onerror="document.title='hacked'"><b>bold</b> & more"""

_HISTORY = """
Using SQLite from Python without an ORM | sqlite python databases | Code/Databases
SQLite query planner explained | sqlite databases performance | Code/Databases
Full-text search in Postgres | postgres search databases | Code/Databases
Write-ahead logging in SQLite | sqlite databases | Code/Databases
Choosing an index for a slow query | databases performance sql | Code/Databases
Window functions by example | sql databases tutorial | Code/Databases
Fast bulk inserts with SQLite and Python | sqlite python performance databases | Code/Databases
Prefix search with SQLite FTS5 | sqlite search databases | Code/Databases
How a search engine ranks results | search algorithms | Code
Writing a small search index in Python | python search tutorial | Code/Python
Profiling Python programs | python performance | Code/Python
Type hints in large Python projects | python typing | Code/Python
Packaging a Python command line tool | python cli tutorial | Code/Python
Property-based testing in Python | python testing | Code/Python
Rewriting history safely with Git | git tutorial | Code
A guide to CSS grid layout | css webdev design | Design
Choosing accessible colours | design accessibility | Design
Sourdough bread for beginners | baking recipes | Kitchen
Weeknight lentil curry | recipes vegetarian | Kitchen
Walking the coast path in spring | travel hiking | Travel
"""


def history():
    for line in _HISTORY.strip().splitlines():
        title, tags, folder = line.split(" | ")
        url = f"https://{tags.split()[0]}.example/{re.sub(r'[^a-z0-9]+', '-', title.lower())}"
        yield {"url": url, "title": title, "tags": tags.split(), "folder": folder.split("/")}


def import_bookmarks(server, bookmarks):
    export = json.dumps({"version": 1, "bookmarks": bookmarks}).encode()
    server.call("POST", "/api/import/?name=scene.json", export)


def import_history(server, root=None):
    """With `root`, the name of one of the browser's top folders, the bookmarks have folders."""
    import_bookmarks(
        server,
        [
            {
                "url": entry["url"],
                "title": entry["title"],
                "tags": entry["tags"],
                "folders": [[root, *entry["folder"]]] if root else [],
                "added": f"2025-03-{day:02}T12:00:00Z",
            }
            for day, entry in enumerate(history(), 1)
        ],
    )


def make_folders(browser, paths):
    """Makes folders under the browser's default one. Gives its name, and ids by joined path."""
    return browser.extension(
        """const probe = await chrome.bookmarks.create({title: "probe"});
           await chrome.bookmarks.remove(probe.id);
           const [root] = await chrome.bookmarks.get(probe.parentId);
           const ids = {};
           for (const path of args[0]) {
             let parentId = root.id;
             for (const [depth, title] of path.entries()) {
               const key = path.slice(0, depth + 1).join("/");
               parentId = ids[key] ??= (await chrome.bookmarks.create({parentId, title})).id;
             }
           }
           return [root.title, ids];""",
        paths,
    )


def saved(server, url):
    """The server's bookmark of this address, or None."""
    return server.call("GET", f"/api/bookmarks/check/?url={quote(url, safe='')}")["bookmark"]


def wait_saved(server, url, **expected):
    """The bookmark, once it is there and has these values."""

    def matching():
        bookmark = saved(server, url)
        return bookmark if bookmark and expected.items() <= bookmark.items() else None

    return wait_until(matching, f"{url} to be saved with {expected}")


def html(title, body="", head=""):
    page = f"<!doctype html><html lang=en><title>{escape(title)}</title>{head}<body>{body}"
    return 200, {"Content-Type": "text/html; charset=utf-8"}, [page.encode()]


PAGES = {
    "/article": html(
        TITLE,
        """<main><h1>Search in SQLite</h1>
           <p id=quote>An index makes every query fast.</p>
           <p><a id=link href="/bread">Baking sourdough bread</a></p></main>""",
        f'<meta name=description content="{DESCRIPTION}"><meta name=keywords content="fts5, bm25">',
    ),
    "/bread": html("Sourdough bread recipes"),
    "/hostile": html(HOSTILE),
    "/repo/": html("A repository"),
    "/long": html(
        "Notes",
        "<nav>menuword</nav><textarea>typedword</textarea><p>firstword " + "😀 filler " * 50_000,
    ),
}


PAGES["/article?utm_source=feed"] = PAGES["/article"]


@contextmanager
def site():
    """Gives its address under the name `localhost`, which the host permission doesn't cover."""
    with web_site(PAGES) as address:
        yield address.replace("127.0.0.1", "localhost").rstrip("/")
