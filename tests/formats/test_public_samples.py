"""Public test files of 18 export formats, against the values that were published with them."""

import json

import pytest

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.core.times import to_iso
from folktag.core.urls import is_web
from folktag.formats.detect import read_file
from support.shared import SHARED, needs_shared

pytestmark = needs_shared

EXPORTS = SHARED / "samples/exports"
EXPECTED = json.loads((EXPORTS / "expected.json").read_bytes())["files"] if SHARED.is_dir() else {}
# The expected count leaves out an <alias>, which puts a bookmark into a second folder.
UNCOUNTED_ENTRIES = {"xbel/xmlxbel-test.xbel": 1}
TELL_NOTES_APART = ("raindrop", "karakeep", "readability", "omnivore", "safari")


def collapsed(text):
    return " ".join(text.split())


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name]["entries"]])
def test_a_sample_gives_its_expected_values(name):
    expected = EXPECTED[name]
    entries = list(read_file(EXPORTS / name))
    bookmarks = [entry for entry in entries if isinstance(entry, Bookmark)]

    assert len(entries) == expected["entries"] + UNCOUNTED_ENTRIES.get(name, 0)
    least, most = expected.get("urls_range", [expected["urls"]] * 2)
    assert least <= len({bookmark.url for bookmark in bookmarks if is_web(bookmark.url)}) <= most
    for check in expected["checks"]:
        found = next(bookmark for bookmark in bookmarks if bookmark.url == check["url"])
        apart = name.startswith(TELL_NOTES_APART)
        note = collapsed(found.notes if apart else found.description)
        actual = {
            "title": found.title,
            "tags": sorted(found.tags),
            "folder": list(found.folders[0]) if found.folders else [],
            "saved": to_iso(found.added),
            "note": note,
            "excerpt": collapsed(found.description),
        }
        wanted = {key: check[key] for key in actual if key in check}
        wanted |= {key: collapsed(check[key]) for key in ("note", "excerpt") if key in check}
        assert {key: actual[key] for key in wanted} == wanted | {"tags": sorted(check["tags"])}
        assert check.get("note_contains", "") in note
        if state := check.get("state"):
            assert (found.unread, found.archived) == (state == "Unread", state == "Archive")


def test_the_empty_sample_is_an_error_and_not_an_import_of_nothing():
    with pytest.raises(FolktagError, match="It is empty"):
        list(read_file(EXPORTS / "netscape-html/nbp-empty.htm"))


def test_links_closed_with_the_wrong_quote_are_mended():
    found = read_file(EXPORTS / "netscape-html/ddg-safari_tp_dirty.html")
    urls = {bookmark.title: bookmark.url for bookmark in found}
    assert urls["iCloud"] == "https://www.icloud.com/"
    assert urls["TripAdvisor"] == "https://www.tripadvisor.com/"
