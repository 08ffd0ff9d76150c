"""Netscape bookmark HTML, as browsers and most services write it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, cast

from lxml import etree

from folktag.core.bookmark import Bookmark, Folder
from folktag.formats import netscape_export
from folktag.formats.dates import means_no_date, read_date
from folktag.formats.entries import (
    Entry,
    Skipped,
    check_count,
    check_depth,
    no_address,
    subfolder,
    unreadable_date,
)
from folktag.formats.netscape_repair import repaired_pieces
from folktag.formats.values import address, flag, one_line

_SIGNS = re.compile(rb"NETSCAPE-Bookmark-file|<dt(?:\s[^<>]*+)?>\s*+<(?:a\s|h3)", re.I)
_TAGS = re.compile(rb'\stags="([^"]++)"', re.I)
_PRIVATE = re.compile(rb'\sprivate="', re.I)
_LINKDING_ARCHIVED = ("linkding:bookmarks.archived", "linkding:archived")


def recognises(data: bytes) -> bool:
    return _SIGNS.search(data, 0, 1 << 16) is not None


def read(data: bytes) -> Iterator[Entry]:
    check_count(data.count(b"<A HREF") + data.count(b"<a href"))
    if netscape_export.GENERATOR.encode() in data[:1000]:
        return netscape_export.in_exported_order(_parse(data, ","))
    return _parse(data, None if _spaces_part_tags(data) else ",")


def _spaces_part_tags(data: bytes) -> bool:
    """Without a single comma, `TAGS="web dev"` may be one tag or two.

    Services whose tags hold no spaces also write `PRIVATE`. In any other file, spaces part tags
    only if most values have them.
    """
    spaced = []
    for value in _TAGS.finditer(data):
        if b"," in value[1]:
            return False
        spaced.append(b" " in value[1].strip())
    return any(spaced) and (sum(spaced) > max(2, len(spaced) / 2) or bool(_PRIVATE.search(data)))


def _parse(data: bytes, tag_separator: str | None) -> Iterator[Entry]:
    # A tree would nest each unclosed entry in the one before, and end silently at its depth limit.
    events = _Events(tag_separator)
    parser = etree.HTMLParser(target=cast(Any, events), encoding="utf-8", huge_tree=True)
    for piece in repaired_pieces(data):
        parser.feed(piece)
        yield from events.entries
        events.entries.clear()
    parser.close()
    yield from events.entries


class _Events:
    """Turns the parser's events into entries."""

    def __init__(self, tag_separator: str | None) -> None:
        self.entries: list[Entry] = []
        self._tag_separator = tag_separator
        self._folders: list[Folder] = [()]
        self._count = self._open_elements = 0
        self._anchor: Mapping[str, str] | None = None
        self._heading: list[str] = []
        self._title: list[str] = []
        self._note: list[str] = []
        self._text: list[str] | None = None

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag == "br":
            self._text = self._note if self._anchor is not None else None
            return
        self.close()
        if tag == "hr":
            return
        # Unclosed headings and nameless lists add no folder, but the parser slows as they nest.
        self._open_elements += 1
        check_depth(self._open_elements // 10)
        if tag == "a":
            self._anchor = attributes
            self._text = self._title = []
            self._note = []
        elif tag == "h3":
            self._text = self._heading = []
        elif tag == "dl":
            self._folders.append(subfolder(self._folders[-1], one_line("".join(self._heading))))
            self._heading = []

    def end(self, tag: str) -> None:
        if tag in ("hr", "br"):
            return
        self._open_elements -= 1
        self._text = None
        if tag == "dl":
            self.close()
            self._heading = []
            self._folders.pop()

    def data(self, data: str) -> None:
        if self._text is not None:
            self._text.append(data)

    def close(self) -> None:
        """Ends the entry that is being read, if there is one."""
        anchor, self._anchor, self._text = self._anchor, None, None
        if anchor is None:
            return
        self._count += 1
        title = " ".join("".join(self._title).split())
        if url := address(anchor.get("href") or anchor.get("feedurl")):
            self._add(url, title, anchor)
        elif "broken" in anchor:
            self.entries.append(Skipped(self._place(anchor), f"broken link markup: {title[:80]}"))
        else:
            self.entries.append(no_address(self._place(anchor), title))

    def _place(self, anchor: Mapping[str, str]) -> str:
        return f"line {anchor['line']}" if "line" in anchor else f"entry {self._count}"

    def _add(self, url: str, title: str, anchor: Mapping[str, str]) -> None:
        get = anchor.get
        bookmark = Bookmark(url, title, added=read_date(get("add_date")))
        if bookmark.added is None and not means_no_date(get("add_date")):
            self.entries.append(unreadable_date(self._place(anchor), get("add_date")))
        if folder := self._folders[-1]:
            bookmark.folders = [folder]
        if tags := get("tags") or get("tag"):
            bookmark.tags = tags.split(self._tag_separator)
            if "linkding:" in tags:
                bookmark.archived = any(tag in _LINKDING_ARCHIVED for tag in bookmark.tags)
                bookmark.tags = [tag for tag in bookmark.tags if tag not in _LINKDING_ARCHIVED]
        if note := "".join(self._note).strip() or get("description"):
            description, _, notes = note.partition(netscape_export.NOTES_START)
            bookmark.description = description.strip()
            bookmark.notes = notes.removesuffix(netscape_export.NOTES_END).strip()
        if "last_modified" in anchor:
            bookmark.modified = read_date(anchor["last_modified"])
        bookmark.private = "private" in anchor and flag(anchor["private"])
        bookmark.unread = "toread" in anchor and flag(anchor["toread"])
        bookmark.archived |= "archived" in anchor and flag(anchor["archived"])
        bookmark.keyword = get("shortcuturl") or ""
        if exact := get("folktag"):
            bookmark = netscape_export.with_exact_fields(bookmark, exact)
        self.entries.append(bookmark)
