"""The bookmarks that still have no tags, apart from archived ones."""

import sqlite3

from folktag.core.bookmark import Bookmark
from folktag.store import rows

# Worded as the `backlog` index is, or SQLite would not use it.
_WAITING = "WHERE tags = '' AND NOT archived AND id > ?"


def page(db: sqlite3.Connection, after: int, limit: int) -> list[Bookmark]:
    return list(rows.select(db, f"{_WAITING} ORDER BY id LIMIT ?", (after, limit)))


def count(db: sqlite3.Connection, after: int = 0) -> int:
    return int(db.execute(f"SELECT count(*) FROM bookmarks {_WAITING}", [after]).fetchone()[0])
