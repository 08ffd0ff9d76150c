"""Lets whatever is derived from the bookmarks follow every write, by any process."""

import sqlite3
from typing import NamedTuple

from folktag.core.bookmark import Bookmark
from folktag.store import rows
from folktag.store.database import reading


class Cursor(NamedTuple):
    epoch: str
    revision: int


class Changes(NamedTuple):
    cursor: Cursor
    reset: bool
    """Forget everything: `changed` holds all the bookmarks."""
    changed: list[Bookmark]
    """In order of id."""
    deleted: list[int]


def current(db: sqlite3.Connection) -> Cursor:
    return Cursor(*db.execute("SELECT epoch, revision FROM clock").fetchone())


def since(db: sqlite3.Connection, cursor: Cursor | None) -> Changes:
    if cursor is not None and cursor == current(db):
        return Changes(cursor, False, [], [])
    with reading(db):
        now = current(db)
        if cursor is None or cursor.epoch != now.epoch or cursor.revision > now.revision:
            return Changes(now, True, list(rows.select(db, "ORDER BY id")), [])
        # Sorting in SQL would make SQLite walk the whole table in place of the index.
        changed = rows.select(db, "WHERE revision > ?", [cursor.revision])
        deleted = db.execute("SELECT id FROM deleted_ids WHERE revision > ?", [cursor.revision])
        return Changes(
            now,
            False,
            sorted(changed, key=lambda bookmark: bookmark.id),
            [bookmark_id for (bookmark_id,) in deleted],
        )


def advance(db: sqlite3.Connection) -> int:
    """Starts a new revision, inside the caller's transaction."""
    db.execute("UPDATE clock SET revision = revision + 1")
    return current(db).revision


def new_epoch(db: sqlite3.Connection) -> None:
    """Makes every follower start over, as it must after a restore."""
    db.execute("UPDATE clock SET epoch = hex(randomblob(8))")
