"""The `Bookmarks` file of Chrome and its relatives."""

from collections.abc import Iterator

from folktag.core.bookmark import Bookmark
from folktag.formats.dates import read_date
from folktag.formats.entries import Entry
from folktag.formats.tree import leaves, placed
from folktag.formats.values import address, fields, one_line, text

ENCRYPTED = (
    'The browser has encrypted these bookmarks, and only it can read them. Use "Import from this'
    ' browser" in the Folktag extension, or export them as HTML from the bookmark manager.'
)


def is_encrypted(data: bytes) -> bool:
    return data.startswith((b"v10", b"v11", b"v20")) and not data[:200].isascii()


def read(roots: object) -> Iterator[Entry]:
    named = fields(roots)
    # Opera keeps further roots one level down.
    tops = [*named.values(), *fields(named.get("custom_root")).values()]
    for node, folder in leaves(tops, "children", lambda node: node.get("name")):
        if node.get("type") == "url" or "url" in node:
            vivaldi = fields(node.get("meta_info"))
            bookmark = Bookmark(
                address(node.get("url")),
                one_line(node.get("name")),
                text(vivaldi.get("Description")),
                added=read_date(node.get("date_added")),
                keyword=text(vivaldi.get("Nickname")),
            )
            yield placed(bookmark, folder)
