"""What is noted about saves: which requests have arrived, and how many suggestions were taken."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from folktag.core.bookmark import Bookmark
from folktag.core.tags import tag_key

KEPT = 10_000


class Uptake(NamedTuple):
    saves: int
    """Those for which suggestions were shown."""
    chosen: int
    """The tags that those saves added."""
    taken: int
    """The chosen tags that had been shown."""


def saved_by(db: sqlite3.Connection, request_id: str) -> int | None:
    """The bookmark that this request has saved already, if it has."""
    row = db.execute("SELECT bookmark FROM receipts WHERE request = ?", [request_id]).fetchone()
    return row[0] if row else None


def note_request(db: sqlite3.Connection, request_id: str, bookmark_id: int) -> None:
    db.execute("INSERT INTO receipts VALUES (?, ?)", (request_id, bookmark_id))
    db.execute("DELETE FROM receipts WHERE rowid <= last_insert_rowid() - ?", [KEPT])


def note_uptake(
    db: sqlite3.Connection, shown: Sequence[str], before: Bookmark | None, after: Bookmark
) -> None:
    if not shown:
        return
    chosen = set(map(tag_key, after.tags)) - set(map(tag_key, before.tags if before else ()))
    db.execute(
        "UPDATE uptake SET saves = saves + 1, chosen = chosen + ?, taken = taken + ?",
        (len(chosen), len(chosen.intersection(map(tag_key, shown)))),
    )


def uptake(db: sqlite3.Connection) -> Uptake:
    return Uptake(*db.execute("SELECT saves, chosen, taken FROM uptake").fetchone())
