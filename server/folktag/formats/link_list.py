"""Pocket's and Instapaper's HTML: lists of links under headings such as "Unread"."""

import re
from collections.abc import Iterator

from lxml import etree

from folktag.formats.entries import Entry, check_count
from folktag.formats.layouts import READING_LIST_HTML
from folktag.formats.records import read_records

_SIGNS = re.compile(rb"<title>\s*(?:Pocket|Instapaper:?|Read It Later) Export|\stime_added=", re.I)


def recognises(data: bytes) -> bool:
    return _SIGNS.search(data, 0, 1 << 16) is not None


def read(data: bytes) -> Iterator[Entry]:
    check_count(data.count(b"<a "))
    page = etree.fromstring(data, etree.HTMLParser(encoding="utf-8", huge_tree=True))
    return read_records(_links(page), READING_LIST_HTML)


def _links(page: etree._Element | None) -> Iterator[tuple[str, object]]:
    heading = ""
    for element in page.iter("h1", "a") if page is not None else ():
        text = "".join(element.itertext())
        if element.tag == "h1":
            heading = text
        else:
            yield f"line {element.sourceline}", {**element.attrib, "title": text, "folder": heading}
