"""Finding bookmarks. `folktag search` pays for every import here, so keep them light."""

import sqlite3
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from folktag.core.bookmark import Bookmark, Folder
from folktag.store import query, rows
from folktag.store.database import reading
from folktag.store.query import Condition

Sort = Literal["added_desc", "added_asc", "title_asc", "title_desc"]

_TITLE = "ifnull(nullif(title, ''), url) COLLATE NOCASE"
_ORDERS: dict[Sort, str] = {
    "added_desc": "added DESC, id DESC",
    "added_asc": "added, id",
    "title_asc": f"{_TITLE}, id",
    "title_desc": f"{_TITLE} DESC, id DESC",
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
        where, parameters = matching(db, q, archived)
        matches = f"FROM bookmarks WHERE {where}" + (" AND shared" if only_shared else "")
        page = f"ORDER BY {_ORDERS[sort]} LIMIT ? OFFSET ?"
        found = db.execute(f"SELECT id {matches} {page}", (*parameters, limit, offset))
        ids = [bookmark_id for (bookmark_id,) in found]
        if 0 < len(ids) < limit or (limit and not ids and not offset):
            count = offset + len(ids)
        else:
            (count,) = db.execute(f"SELECT count(*) {matches}", parameters).fetchone()
        bookmarks = rows.by_ids(db, ids)
        return Page(count, [bookmarks[bookmark_id] for bookmark_id in ids])


def matching_ids(db: sqlite3.Connection, q: str, archived: bool = False) -> list[int]:
    where, parameters = matching(db, q, archived)
    return [row[0] for row in db.execute(f"SELECT id FROM bookmarks WHERE {where}", parameters)]


def facets(db: sqlite3.Connection, q: str = "", archived: bool = False) -> Facets:
    """The tags and folders of the matches, to narrow a search by."""
    with reading(db):
        where, parameters = matching(db, q, archived, by_date=False)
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


def matching(db: sqlite3.Connection, q: str, archived: bool, by_date: bool = True) -> Condition:
    condition = query.parse(db, q)
    # The plus keeps SQLite from walking the whole date index in place of the few matches.
    shelf = f"{'' if by_date and not condition else '+'}archived = {archived:d}"
    if not condition:
        return Condition(shelf)
    return Condition(f"{shelf} AND {condition.sql}", condition.parameters)
