"""XBEL, as floccus, KDE and GLib write it."""

from collections.abc import Iterator

from lxml import etree

from folktag.core.bookmark import Bookmark, Folder
from folktag.formats.dates import read_date
from folktag.formats.entries import Entry, no_address, subfolder
from folktag.formats.tree import placed
from folktag.formats.values import address, one_line, text


def read(root: etree._Element) -> Iterator[Entry]:
    by_id = {node.get("id"): node for node in root.iter("{*}bookmark") if node.get("id")}
    folders: list[Folder] = [()]
    for event, node in etree.iterwalk(
        root, ("start", "end"), ("{*}folder", "{*}bookmark", "{*}alias")
    ):
        if str(node.tag).endswith("folder"):
            if event == "start":
                folders.append(subfolder(folders[-1], one_line(node.findtext("{*}title"))))
            else:
                folders.pop()
        elif event == "start":
            bookmark = _bookmark(by_id.get(node.get("ref"), node))
            if bookmark.url:
                yield placed(bookmark, folders[-1])
            else:
                yield no_address(f"line {node.sourceline}", bookmark.title)


def _bookmark(node: etree._Element) -> Bookmark:
    return Bookmark(
        address(node.get("href")),
        one_line(node.findtext("{*}title")),
        text(node.findtext("{*}desc")),
        tags=text(node.get("tags")).split(",") + [text(tag.text) for tag in node.iter("{*}tag")],
        added=read_date(node.get("added")),
        modified=read_date(node.get("modified")),
    )
