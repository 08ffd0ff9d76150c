"""Folktag's JSON export, which holds every field."""

from collections.abc import Iterable, Iterator

import msgspec

from folktag.core.bookmark import Bookmark, Folder
from folktag.core.errors import FolktagError
from folktag.core.times import to_iso
from folktag.formats.dates import read_iso
from folktag.formats.entries import Entry, no_address, unreadable_date
from folktag.formats.json_values import decode
from folktag.formats.records import read_records

VERSION = 1


class _Exported(msgspec.Struct):
    url: str
    title: str
    description: str
    notes: str
    tags: list[str]
    folders: list[Folder]
    added: str | None
    modified: str | None = None
    auto_tags: list[str] = []
    private: bool = False
    unread: bool = False
    archived: bool = False
    shared: bool = False
    keyword: str = ""


_DECODER = msgspec.json.Decoder(_Exported)


def write(bookmarks: Iterable[Bookmark]) -> Iterator[str]:
    """One bookmark a line, so that two exports can be compared with `diff`."""
    yield f'{{"version": {VERSION}, "bookmarks": ['
    separator = "\n"
    for bookmark in bookmarks:
        exported = _Exported(
            bookmark.url,
            bookmark.title,
            bookmark.description,
            bookmark.notes,
            bookmark.tags,
            bookmark.folders,
            to_iso(bookmark.added),
            to_iso(bookmark.modified),
            bookmark.auto_tags,
            bookmark.private,
            bookmark.unread,
            bookmark.archived,
            bookmark.shared,
            bookmark.keyword,
        )
        yield separator + msgspec.json.encode(exported).decode()
        separator = ",\n"
    yield "\n]}\n"


def read(version: int, bookmarks: list[msgspec.Raw]) -> Iterator[Entry]:
    if version > VERSION:
        raise FolktagError(
            f"It is a version {version} export, from a newer Folktag. Upgrade first."
        )
    for number, raw in enumerate(bookmarks, 1):
        place = f"entry {number}"
        try:
            fields = msgspec.structs.asdict(_DECODER.decode(raw))
        except msgspec.MsgspecError:
            # Written by hand or by a script: read it as generously as any other JSON.
            yield from read_records([(place, decode(raw))])
            continue
        for name in ("added", "modified"):
            written = fields[name]
            fields[name] = read_iso(written) if written else None
            if written and fields[name] is None:
                yield unreadable_date(place, written)
        yield Bookmark(**fields) if fields["url"].strip() else no_address(place, fields["title"])
