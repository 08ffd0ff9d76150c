"""Safari's `Bookmarks.plist`, binary or XML."""

import plistlib
from collections.abc import Iterator

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.formats.dates import read_date
from folktag.formats.entries import Entry, NotRecognised
from folktag.formats.tree import leaves, placed
from folktag.formats.values import address, fields, items, one_line, text

MAGIC = b"bplist00"


def read(data: bytes) -> Iterator[Entry]:
    try:
        top = fields(
            plistlib.loads(
                data, fmt=plistlib.FMT_BINARY if data.startswith(MAGIC) else plistlib.FMT_XML
            )
        )
    except Exception as error:  # plistlib lets through whatever a damaged value raises.
        raise FolktagError(
            f"The property list is damaged or too deeply nested: {error}."
        ) from error
    if "Children" not in top:
        raise NotRecognised("It is a property list, but not Safari's bookmarks.")
    for node, folder in leaves(items(top["Children"]), "Children", lambda node: node.get("Title")):
        if node.get("WebBookmarkType") == "WebBookmarkTypeLeaf":
            reading = fields(node.get("ReadingList"))
            bookmark = Bookmark(
                address(node.get("URLString")),
                one_line(fields(node.get("URIDictionary")).get("title")),
                text(reading.get("PreviewText") or node.get("previewText")),
                added=read_date(reading.get("DateAdded") or node.get("dateAdded")),
                unread=folder == ("com.apple.ReadingList",) and "DateLastViewed" not in reading,
            )
            yield placed(bookmark, folder)
