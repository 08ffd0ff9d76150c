"""Tells the XML formats apart. Nothing external is fetched, and no entity is expanded."""

import re
from collections.abc import Iterator

from lxml import etree

from folktag.core.errors import FolktagError
from folktag.formats import feed, safari, xbel
from folktag.formats.entries import Entry, check_count
from folktag.formats.layouts import PINBOARD
from folktag.formats.records import read_records

_ROOT = re.compile(rb"<(?:\w+:)?(xbel|posts|plist|rss|feed|RDF|html|dl)[\s>/]", re.IGNORECASE)
_DECLARATION = re.compile(rb"\s*<\?xml[^>]*>")
# XML forbids these controls, but services pass them on from titles.
_FORBIDDEN = bytes(set(range(32)) - set(b"\t\n\r"))


def recognises(data: bytes) -> bool:
    return _root(data) not in (b"", b"html", b"dl")


def _root(data: bytes) -> bytes:
    root = _ROOT.search(data, 0, 4096)
    return root[1].lower() if root and b"NETSCAPE-Bookmark" not in data[: root.start()] else b""


def read(data: bytes) -> Iterator[Entry]:
    data = data.translate(None, _FORBIDDEN)
    if b"<!ENTITY" in data:
        raise FolktagError("It declares XML entities, which Folktag does not expand.")
    # The text is UTF-8 by now, whatever it declares. Its line numbers stay as they were.
    if declared := _DECLARATION.match(data):
        data = b"\n" * declared[0].count(b"\n") + data[declared.end() :]
    kind = _root(data)
    if kind == b"plist":
        return safari.read(data)
    check_count(data.count(b"<bookmark ") + data.count(b"<post "))
    parser = etree.XMLParser(
        resolve_entities=False, load_dtd=False, no_network=True, huge_tree=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise FolktagError(
            f"Its XML is damaged, cut short or too deeply nested: {error.msg}."
        ) from error
    if kind == b"xbel":
        return xbel.read(root)
    if kind == b"posts":
        posts = ((f"line {post.sourceline}", dict(post.attrib)) for post in root.iter("{*}post"))
        return read_records(posts, PINBOARD)
    return feed.read(root)
