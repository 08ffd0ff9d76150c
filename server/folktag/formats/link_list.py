"""Pocket's and Instapaper's HTML: lists of links under headings such as "Unread"."""

import re
from collections.abc import Iterator

from lxml import etree

from folktag.core.errors import FolktagError
from folktag.formats.entries import Entry, check_count
from folktag.formats.layouts import READING_LIST_HTML
from folktag.formats.records import read_records

_SIGNS = re.compile(rb"<title>\s*(?:Pocket|Instapaper:?|Read It Later) Export|\stime_added=", re.I)
# An unescaped `<script>` in a title would swallow the rest of the file.
_OTHER_MARKUP = re.compile(rb"<(?!/?(?:a|li|ul|ol|h1)[\s>])", re.I)


def recognises(data: bytes) -> bool:
    return _SIGNS.search(data, 0, 1 << 16) is not None


def read(data: bytes) -> Iterator[Entry]:
    check_count(data.count(b"<a "))
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    page = etree.fromstring(_OTHER_MARKUP.sub(b"&lt;", data), parser)
    if parser.error_log.filter_from_fatals():
        raise FolktagError("Its markup is damaged or too deeply nested.")
    return read_records(_links(page), READING_LIST_HTML)


def _links(page: etree._Element | None) -> Iterator[tuple[str, object]]:
    heading = ""
    for element in page.iter("h1", "a") if page is not None else ():
        text = "".join(element.itertext())
        if element.tag == "h1":
            heading = text
        else:
            record = {name: element.get(name) for name in ("href", "time_added", "tags")}
            yield f"line {element.sourceline}", record | {"title": text, "folder": heading}
