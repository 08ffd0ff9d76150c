"""Bookmarks as rows of the `bookmarks` table, and back."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from folktag.core.bookmark import Bookmark, Folder
from folktag.store.failures import DAMAGED, StorageFailure

COLUMNS = (
    "url, title, description, notes, tags, auto_tags, folders, added, modified, "
    "private, unread, archived, shared, keyword, id"
)
LARGEST_ID = 2**63 - 1

Item = TypeVar("Item")


def to_row(bookmark: Bookmark) -> tuple[Any, ...]:
    """The values of COLUMNS. The sqlite3 module binds an int much faster than a bool."""
    return (
        bookmark.url,
        bookmark.title,
        bookmark.description,
        bookmark.notes,
        "\n".join(bookmark.tags),
        "\n".join(bookmark.auto_tags),
        _write_folders(tuple(bookmark.folders)),
        bookmark.added,
        bookmark.modified,
        +bookmark.private,
        +bookmark.unread,
        +bookmark.archived,
        +bookmark.shared,
        bookmark.keyword,
        bookmark.id,
    )


def from_row(row: Sequence[Any]) -> Bookmark:
    url, title, description, notes, tags, auto_tags, folders, added, modified = row[:9]
    private, unread, archived, shared, keyword, bookmark_id = row[9:]
    return Bookmark(
        url,
        title,
        description,
        notes,
        tags.split("\n") if tags else [],
        auto_tags.split("\n") if auto_tags else [],
        list(read_folders(folders)),
        added,
        modified,
        private == 1,
        unread == 1,
        archived == 1,
        shared == 1,
        keyword,
        bookmark_id,
    )


def select(
    db: sqlite3.Connection, clauses: str, parameters: Sequence[object] = ()
) -> Iterator[Bookmark]:
    return map(from_row, db.execute(f"SELECT {COLUMNS} FROM bookmarks {clauses}", parameters))


def by_ids(db: sqlite3.Connection, ids: Iterable[int]) -> dict[int, Bookmark]:
    found = where_in(db, f"SELECT {COLUMNS} FROM bookmarks WHERE id", ids)
    return {bookmark.id: bookmark for bookmark in map(from_row, found)}


def each(db: sqlite3.Connection, ids: Iterable[int]) -> Iterator[Bookmark]:
    """Loads a few at a time, so the caller may write between them. Passes over unknown ids."""
    for chunk in chunks(sorted(set(ids)), 500):
        yield from by_ids(db, chunk).values()


def by_keys(db: sqlite3.Connection, keys: Iterable[str]) -> dict[str, Bookmark]:
    found = where_in(db, f"SELECT key, {COLUMNS} FROM bookmarks WHERE key", keys)
    return {row[0]: from_row(row[1:]) for row in found}


def where_in(db: sqlite3.Connection, query: str, values: Iterable[object]) -> Iterator[Any]:
    """The rows of `query IN (values)`, for any number of values."""
    for chunk in chunks(values, 500):
        yield from db.execute(f"{query} IN ({','.join('?' * len(chunk))})", chunk).fetchall()


def chunks(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


# Few lists of folders are distinct, so these caches leave almost no JSON to read or write.
@lru_cache(maxsize=1 << 13)
def read_folders(column: str) -> tuple[Folder, ...]:
    try:
        return tuple(map(tuple, json.loads(column)))
    except (ValueError, TypeError) as error:
        raise StorageFailure(DAMAGED) from error


@lru_cache(maxsize=1 << 13)
def _write_folders(folders: tuple[Folder, ...]) -> str:
    return json.dumps(folders, ensure_ascii=False)
