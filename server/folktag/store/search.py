"""Finding bookmarks. `folktag search` pays for every import here, so keep them light."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from folktag.core.bookmark import Bookmark, Folder
from folktag.store import index, query, rows
from folktag.store.database import reading
from folktag.store.failures import DAMAGED, StorageFailure
from folktag.store.query import Condition

Sort = Literal["added_desc", "added_asc", "title_asc", "title_desc"]

_TITLE = "ifnull(nullif(title, ''), url) COLLATE NOCASE"
_ORDERS: dict[Sort, tuple[str, str]] = {
    "added_desc": ("added", "DESC"),
    "added_asc": ("added", "ASC"),
    "title_asc": (_TITLE, "ASC"),
    "title_desc": (_TITLE, "DESC"),
}
RELATED_TAGS = 40


@dataclass(frozen=True, slots=True)
class Page:
    count: int
    """Of all matches, not only those on this page."""
    bookmarks: list[Bookmark]


@dataclass(frozen=True, slots=True)
class Facets:
    tags: list[tuple[str, int]]
    folders: list[tuple[Folder, int]]
    """With the number of matches directly in each."""
    untagged: int


def search(
    db: sqlite3.Connection,
    q: str = "",
    archived: bool = False,
    sort: Sort = "added_desc",
    limit: int = 100,
    offset: int = 0,
    only_shared: bool = False,
) -> Page:
    with reading(db):
        condition = query.parse(db, q)
        key, direction = _ORDERS[sort]
        # Matches are worked out once, for both the count and the page. With no query to work
        # out, the date index gives both directly.
        where, parameters = (
            _within(condition, archived) if condition else (f"archived = {archived:d}", ())
        )
        hits = (
            f"WITH hits AS {'' if condition else 'NOT'} MATERIALIZED "
            f"(SELECT id, {key} AS place FROM bookmarks WHERE {where} {'AND shared' * only_shared})"
        )
        found = db.execute(
            f"{hits} SELECT id, (SELECT count(*) FROM hits) FROM hits "
            f"ORDER BY place {direction}, id {direction} LIMIT ? OFFSET ?",
            (*parameters, limit, offset),
        ).fetchall()
        if found:
            bookmarks = rows.by_ids(db, (bookmark_id for bookmark_id, _ in found))
            if len(bookmarks) < len(found):
                raise StorageFailure(DAMAGED)
            return Page(found[0][1], [bookmarks[bookmark_id] for bookmark_id, _ in found])
        return Page(db.execute(f"{hits} SELECT count(*) FROM hits", parameters).fetchone()[0], [])


def matching_ids(db: sqlite3.Connection, q: str, archived: bool = False) -> list[int]:
    """For changing the matches, so a query with a half-typed term is refused."""
    where, parameters = _within(query.parse(db, q, strict=True), archived)
    return [row[0] for row in db.execute(f"SELECT id FROM bookmarks WHERE {where}", parameters)]


def tagged(db: sqlite3.Connection, names: Iterable[str]) -> Iterator[Bookmark]:
    """The bookmarks that have any of these tags, archived ones too."""
    sought = "SELECT rowid FROM search WHERE search MATCH ?"
    marks = (f'"{index.tag_mark(name)}"' for name in names)
    return rows.each(db, (row[0] for mark in marks for row in db.execute(sought, [mark])))


def facets(db: sqlite3.Connection, q: str = "", archived: bool = False) -> Facets:
    """The tags and folders of the matches, to narrow a search by."""
    with reading(db):
        where, parameters = _within(query.parse(db, q), archived)
        # Splitting one long text is several times as fast as fetching a row for each match.
        tag_lines, folder_lines = db.execute(
            "SELECT group_concat(tags, char(10)), group_concat(nullif(folders, '[]'), char(10)) "
            f"FROM bookmarks WHERE {where}",
            parameters,
        ).fetchone()
    tags = Counter(tag_lines.split("\n") if tag_lines is not None else ())
    untagged = tags.pop("", 0)
    folders: Counter[Folder] = Counter()
    for column, count in Counter(folder_lines.split("\n") if folder_lines else ()).items():
        for folder in rows.read_folders(column):
            folders[folder] += count
    return Facets(tags.most_common(RELATED_TAGS), sorted(folders.items()), untagged)


def _within(condition: Condition | None, archived: bool) -> Condition:
    # The plus keeps SQLite off the date index, which would visit every bookmark out of order.
    shelf = f"+archived = {archived:d}"
    if not condition:
        return Condition(shelf)
    return Condition(f"{shelf} AND {condition.sql}", condition.parameters)
