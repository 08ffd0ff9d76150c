"""Folktag's CSV export: safe to open in a spreadsheet, and read back unchanged."""

import re
from collections.abc import Collection, Iterable, Iterator
from operator import attrgetter

import msgspec

from folktag.core.bookmark import Bookmark, Folder
from folktag.core.times import to_iso
from folktag.formats.dates import read_date, read_iso
from folktag.formats.entries import Skipped, no_address
from folktag.formats.records import read_tags
from folktag.formats.values import flag

_TEXTS = ("url", "title", "description", "notes", "keyword")
_FLAGS = ("private", "unread", "archived", "shared")
_COLUMNS = (*_TEXTS, "tags", "auto_tags", "folders", "added", "modified", *_FLAGS)
_texts_of, _flags_of = attrgetter(*_TEXTS), attrgetter(*_FLAGS)
# An apostrophe makes a cell text. Text that starts with one gets another, so that it can be undone.
_NEEDS_APOSTROPHE = re.compile(r"\s*[=+\-@＝＋－＠]|['\t\r\n]")


def write(bookmarks: Iterable[Bookmark]) -> Iterator[str]:
    yield ",".join(_COLUMNS) + "\r\n"
    for bookmark in bookmarks:
        # Every cell is quoted, so that a spreadsheet that splits at semicolons finds no formula.
        yield '"' + '","'.join([cell.replace('"', '""') for cell in _row(bookmark)]) + '"\r\n'


def _row(bookmark: Bookmark) -> list[str]:
    texts = (*_texts_of(bookmark), _joined(bookmark.tags), _joined(bookmark.auto_tags))
    return [
        *[f"'{text}" if text and _NEEDS_APOSTROPHE.match(text) else text for text in texts],
        msgspec.json.encode(bookmark.folders).decode() if bookmark.folders else "",
        to_iso(bookmark.added) or "",
        to_iso(bookmark.modified) or "",
        *["true" if value else "false" for value in _flags_of(bookmark)],
    ]


def _joined(tags: list[str]) -> str:
    if tags and (tags[0].startswith("[") or "," in "".join(tags)):
        return msgspec.json.encode(tags).decode()
    return ", ".join(tags)


def recognises(names: Collection[str]) -> bool:
    return "url" in names and "auto_tags" in names


def read_row(place: str, row: dict[str, str], day_first: bool | None) -> Bookmark | Skipped:
    def cell(name: str) -> str:
        value = row.get(name, "")
        return value[1:] if value.startswith("'") and _NEEDS_APOSTROPHE.match(value, 1) else value

    def date(name: str) -> int | None:
        exact = read_iso(cell(name))
        return read_date(cell(name), day_first) if exact is None else exact

    if not cell("url").strip():
        return no_address(place, cell("title"))
    try:
        folders = msgspec.json.decode(cell("folders").strip() or "[]", type=list[Folder])
    except msgspec.MsgspecError:
        folders = [tuple(cell("folders").split("/"))]
    bookmark = Bookmark("", folders=folders, added=date("added"), modified=date("modified"))
    bookmark.tags = read_tags(cell("tags"), ",")
    bookmark.auto_tags = read_tags(cell("auto_tags"), ",")
    for name in _TEXTS:
        setattr(bookmark, name, cell(name))
    for name in _FLAGS:
        setattr(bookmark, name, flag(cell(name)))
    return bookmark
