"""The one reader for flat records: CSV rows, JSON objects and XML attributes."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import msgspec

from folktag.core.bookmark import Bookmark, Folder
from folktag.formats.dates import means_no_date, read_date
from folktag.formats.entries import (
    Entry,
    NotRecognised,
    Skipped,
    check_depth,
    no_address,
    unreadable_date,
)
from folktag.formats.layouts import MEANINGS, Layout, layout_of, plain_name
from folktag.formats.values import address, fields, flag, items, one_line, text

_UNREAD = frozenset({"unread", "later", "new"})
_ARCHIVED = frozenset({"archive", "archived", "read archive"})
_STATES = _UNREAD | _ARCHIVED | {"starred"}
_PYTHON_STRING = re.compile(r"""'([^']*+)'|"([^"]*+)\"""")


def read_records(
    records: Iterable[tuple[str, object]],
    layout: Layout | None = None,
    day_first: bool | None = None,
) -> Iterator[Entry]:
    """Reads (place, record) pairs, by the given layout or the one that each record's names show."""
    for place, record in records:
        if isinstance(record, str) and "://" in record:
            record = {"url": record}
        if not isinstance(record, dict):
            yield Skipped(place, "not a bookmark")
            continue
        used, sources = _plan(tuple(record), layout)
        # The preferred name comes last, and so wins.
        values = {meaning: record[key] for meaning, key in sources if record[key] not in ("", None)}
        if not (url := address(values.get("url"))):
            yield no_address(place, one_line(values.get("title") or values.get("notes")))
            continue
        bookmark = _bookmark(url, values, used)
        order = used.day_first or day_first
        bookmark.added = read_date(values.get("added"), order)
        bookmark.modified = read_date(values.get("modified"), order)
        if bookmark.added is None and not means_no_date(values.get("added")):
            yield unreadable_date(place, values["added"])
        yield bookmark


@lru_cache(maxsize=256)
def _plan(keys: tuple[str, ...], layout: Layout | None) -> tuple[Layout, list[tuple[str, str]]]:
    by_name = {plain_name(key): key for key in reversed(keys)}
    if "password" in by_name:
        raise NotRecognised("It is a list of passwords, not of bookmarks.")
    layout = layout or layout_of(by_name)
    return layout, [
        (meaning, by_name[name])
        for meaning in MEANINGS
        for name in reversed(layout.names_for(meaning))
        if name in by_name
    ]


def _bookmark(url: str, values: dict[str, Any], layout: Layout) -> Bookmark:
    get = values.get
    bookmark = Bookmark(url, one_line(get("title")), text(get("description")), text(get("notes")))
    if layout.escaped:
        bookmark.title = html.unescape(bookmark.title)
        bookmark.description = html.unescape(bookmark.description)
    bookmark.tags = read_tags(get("tags"), layout.tag_separator)
    if "highlights" in values:
        bookmark.notes = "\n\n".join(filter(None, [bookmark.notes, *_quotes(get("highlights"))]))
    state = text(get("state")).lower()
    if "folders" in values and not (state in _STATES and get("state") == get("folders")):
        bookmark.folders = _folders(get("folders"), layout.folder_separator)
    bookmark.private = flag(get("private")) or ("public" in values and not flag(get("public")))
    bookmark.unread = (
        flag(get("unread")) or state in _UNREAD or ("read" in values and not flag(get("read")))
    )
    bookmark.archived = flag(get("archived")) or state in _ARCHIVED
    bookmark.shared = flag(get("shared"))
    bookmark.keyword = text(get("keyword"))
    return bookmark


def read_tags(value: object, separator: str | None = None) -> list[str]:
    """Tags from a joined string, or a list of names or of objects with a name."""
    if isinstance(value, dict):
        return list(value)
    if isinstance(value, list):
        return [tag if isinstance(tag, str) else _name(tag) for tag in value]
    joined = text(value)
    if (listed := _list_in_cell(joined)) is not None:
        return read_tags(listed)
    if separator is None:
        hashtags = joined.startswith("#") and " #" in joined and "," not in joined
        if hashtags:
            return joined[1:].split(" #")
        separator = next((mark for mark in ",|;" if mark in joined), ",")
    return joined.split(separator)


def _list_in_cell(cell: str) -> list[Any] | None:
    if not (cell.startswith("[") and cell.endswith("]")):
        return None
    try:
        return msgspec.json.decode(cell, type=list[Any])
    except (msgspec.MsgspecError, RecursionError):
        return [single or double for single, double in _PYTHON_STRING.findall(cell)] or None


def _name(value: object) -> str:
    named = fields(value)
    return text(
        named.get("name") or named.get("label") or named.get("tag") or named.get("title") or value
    )


def _folders(value: object, separator: str | None) -> list[Folder]:
    if isinstance(value, str):
        value = _list_in_cell(value) or value
    if not isinstance(value, list):
        paths = [_name(value).split(separator) if separator else [_name(value)]]
    else:
        paths = value if all(isinstance(path, list) for path in value) else [value]
    folders = [tuple(filter(None, map(one_line, map(_name, path)))) for path in paths]
    check_depth(max(map(len, folders), default=0))
    # "Unsorted" is Raindrop's word for no folder.
    return [folder for folder in folders if folder not in ((), ("Unsorted",))]


def _quotes(highlights: object) -> list[str]:
    """Highlighted passages, and the person's remarks on them."""
    if isinstance(highlights, str):
        return [highlights.strip()]
    return [
        text(fields(one).get(key)) for one in items(highlights) for key in ("quote", "text", "note")
    ]
