"""Does the main job with an installed Folktag, to show that the package holds all it needs."""

import json
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from support.server import folktag, running_server

PAGE = {"url": "https://example.org/guide", "title": "A beginner's guide to Django and PostgreSQL"}

assert Path(find_spec("folktag").origin).is_relative_to(sys.prefix), (
    "this is not the installed copy"
)

with tempfile.TemporaryDirectory() as folder, running_server(Path(folder)) as server:
    # With no bookmarks, ten tags can only come from the starter lexicon and the weights.
    tags = [found["tag"] for found in server.call("POST", "/api/suggest/", PAGE)["suggestions"]]
    assert len(tags) == 10, tags
    assert "python" in map(str.lower, tags), tags
    for ranker in ("lipczak", "ranksvm"):
        assert server.call("POST", "/api/suggest/", {**PAGE, "ranker": ranker})["suggestions"]

    server.call("POST", "/api/bookmarks/", {**PAGE, "tag_names": [tags[0], "MyOwnTag"]})
    next_page = folktag(folder, "suggest", PAGE["url"] + "/2", "--title", PAGE["title"])
    assert "MyOwnTag" in next_page.stdout, next_page.stdout
    assert PAGE["url"] in folktag(folder, "search", "django").stdout

    for page in ("library/library.html", "popup/popup.html"):
        assert b"<html" in server.call("GET", f"/extension/{page}")
    assert b"paths:" in server.call("GET", "/openapi.yaml")
    chrome = Path(json.loads(folktag(folder, "extension", "--json").stdout)["chrome"]["folder"])
    manifest = json.loads((chrome / "manifest.json").read_bytes())
    assert (chrome / manifest["action"]["default_popup"]).is_file()

print("The installed package suggests, saves, learns, searches and serves its pages:", *tags)
