"""What `folktag extension` and `folktag open` hand to a browser works there."""

import json
import sys

from support.browser.popup import open_popup
from support.server import folktag


def test_the_written_extension_suggests_tags(kind, home, server, article, tmp_path, monkeypatch):
    written = json.loads(folktag(home, "extension", "--json").stdout)
    path = written["firefox"]["zip"] if kind.name == "firefox" else written["chrome"]["folder"]
    monkeypatch.setattr(sys.modules[kind.__module__], "ROOT", path)
    browser = kind(tmp_path)
    try:
        browser.point_at(server)
        assert len(open_popup(browser, article).texts(".suggestion .name")) == 10
    finally:
        browser.quit()


def test_open_leads_to_a_paired_library_on_the_search(browser, home, server):
    for word in ("Sourdough", "Trains"):
        server.call("POST", "/api/bookmarks/", {"url": f"https://{word}.example/", "title": word})
    # The interpreter stands in for the browser that the command would start.
    folktag(home, "open", "sourdough", env={"BROWSER": f"'{sys.executable}' -c '' %s"})
    browser.open((home / "open.html").as_uri())
    library = browser.find_view("library.html")
    library.wait(".bookmarks .title", "Sourdough")
    assert library.texts(".bookmarks .title") == ["Sourdough"]
    assert "ticket" not in library.run("return location.href")
