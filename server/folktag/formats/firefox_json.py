"""Firefox's JSON backups. The tree that browser extensions export is read the same way."""

from collections.abc import Iterable, Iterator

from folktag.core.bookmark import Bookmark
from folktag.formats.dates import read_date
from folktag.formats.entries import Entry
from folktag.formats.records import read_tags
from folktag.formats.tree import Node, leaves, placed
from folktag.formats.values import address, fields, items, one_line, text

ROOT_NAMES = {
    "menu": "Bookmarks Menu",
    "toolbar": "Bookmarks Toolbar",
    "unfiled": "Other Bookmarks",
    "mobile": "Mobile Bookmarks",
}
"""Firefox stores these ids as the roots' titles, and shows the names."""

# Older backups keep each tag as a folder of copies under one root. No real folder has this name.
_TAGS_ROOT = "\0tags"


def read(roots: Iterable[object]) -> Iterator[Entry]:
    nodes = list(leaves(roots, "children", _folder_name))
    tags: dict[str, list[str]] = {}
    for node, folder in nodes:
        if folder[:1] == (_TAGS_ROOT,):
            tags.setdefault(_url(node), []).extend(folder[1:])
    filed = {_url(node) for node, folder in nodes if folder[:1] != (_TAGS_ROOT,)}
    for node, folder in nodes:
        url = _url(node)
        if folder[:1] == (_TAGS_ROOT,):
            if url in filed:
                continue
            folder = ()
        if "uri" in node or "url" in node or node.get("type") == "text/x-moz-place":
            bookmark = Bookmark(
                url,
                one_line(node.get("title") or node.get("name")),
                _description(node),
                tags=read_tags(node.get("tags"), ",") + tags.get(url, []),
                added=read_date(node.get("dateAdded")),
                modified=read_date(node.get("lastModified")),
                keyword=text(node.get("keyword")),
            )
            yield placed(bookmark, folder)


def _url(node: Node) -> str:
    return address(node.get("uri") or node.get("url"))


def _folder_name(node: Node) -> str:
    title = text(node.get("title") or node.get("name"))
    if node.get("root") == "tagsFolder":
        return _TAGS_ROOT
    if node.get("root") == "placesRoot":
        return ""
    return ROOT_NAMES.get(title, title) if "root" in node else title


def _description(node: Node) -> str:
    for annotation in map(fields, items(node.get("annos"))):
        if annotation.get("name") == "bookmarkProperties/description":
            return text(annotation.get("value"))
    return text(node.get("description"))
