"""RSS and Atom feeds of bookmarks, as Pinboard, Delicious, Shaarli and wallabag publish them."""

from collections.abc import Iterator

from lxml import etree

from folktag.formats.entries import Entry
from folktag.formats.layouts import ANY
from folktag.formats.records import read_records


def read(root: etree._Element) -> Iterator[Entry]:
    entries = root.iter("{*}item", "{*}entry")
    return read_records(((f"line {item.sourceline}", _record(item)) for item in entries), ANY)


def _record(item: etree._Element) -> dict[str, object]:
    def first(*names: str) -> str:
        return next(filter(None, (item.findtext("{*}" + name) for name in names)), "")

    # wallabag's own page for an entry is the `alternate`, and the saved page is the `via`.
    links = {link.get("rel", "alternate"): link.get("href") for link in item.iterfind("{*}link")}
    categories = [node.get("term") or node.text or "" for node in item.iterfind("{*}category")]
    return {
        "url": first("link") or links.get("via") or links.get("alternate"),
        "title": first("title"),
        "description": first("description", "summary"),
        "tags": categories + first("subject").split(),
        "added": first("published", "pubDate", "date", "updated"),
    }
