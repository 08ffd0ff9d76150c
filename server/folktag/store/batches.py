"""Changes to many bookmarks that are made, and undone, as one."""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from folktag.core.errors import FolktagError
from folktag.store import reverting
from folktag.store.changes import advance
from folktag.store.database import home_of, transaction
from folktag.store.failures import NotFound
from folktag.store.rows import chunks
from folktag.store.writing import CHUNK, Change, write

KEPT = 200
"""How many batches can be undone."""


@dataclass(frozen=True, slots=True)
class Batch:
    id: int
    kind: str
    label: str
    count: int
    date: int
    undone: bool


@dataclass(frozen=True, slots=True)
class Outcome:
    count: int
    """How many bookmarks changed."""
    batch: int | None
    """None if there is nothing to undo."""


def begin(db: sqlite3.Connection, kind: str, label: str) -> int:
    """Opens a batch for `writing.write`, inside the caller's transaction."""
    batch = db.execute(
        "INSERT INTO batches (kind, label, date) VALUES (?, ?, ?)", (kind, label, time.time())
    ).lastrowid
    assert batch is not None
    db.execute("DELETE FROM batches WHERE id <= ?", [batch - KEPT])
    db.execute("DELETE FROM batch_changes WHERE batch <= ?", [batch - KEPT])
    return batch


def apply(db: sqlite3.Connection, kind: str, label: str, changes: Iterable[Change]) -> Outcome:
    """Makes the person's changes as one batch, leaving out those that change nothing."""
    with transaction(db):
        count = batch = 0
        for chunk in chunks((one for one in changes if one.before != one.after), CHUNK):
            if not batch:
                _back_up(db, kind, len(chunk))
                batch = begin(db, kind, label)
            write(db, chunk, batch, decided_at=time.time())
            count += len(chunk)
        return Outcome(count, batch or None)


def recent(db: sqlite3.Connection) -> list[Batch]:
    """The newest first."""
    found = db.execute("SELECT id, kind, label, count, date, undone FROM batches ORDER BY id DESC")
    return [
        Batch(batch, kind, label, count, int(date), bool(undone))
        for batch, kind, label, count, date, undone in found
    ]


def undo(db: sqlite3.Connection, batch: int) -> int:
    """Takes a batch back, keeping later edits. Returns how many bookmarks changed."""
    with transaction(db):
        found = next((known for known in recent(db) if known.id == batch), None)
        if found is None:
            raise NotFound(f"Change {batch} is not among the last {KEPT}, which can be undone.")
        if found.undone:
            raise FolktagError(f"Change {batch} has been undone already.")
        _back_up(db, "undo", found.count)
        for table in ("edits", "tombstones", "retired_tags"):
            db.execute(f"DELETE FROM {table} WHERE batch = ?", [batch])
        count = reverting.revert(db, batch)
        db.execute("DELETE FROM batch_changes WHERE batch = ?", [batch])
        db.execute("UPDATE batches SET undone = 1 WHERE id = ?", [batch])
        advance(db)
        return count


def quoted(names: Sequence[str]) -> str:
    """A few names, for a label."""
    shown = ", ".join(f"“{name[:80]}”" for name in names[:3])
    return f"{shown} and {len(names) - 3} more" if len(names) > 3 else shown


def _back_up(db: sqlite3.Connection, reason: str, count: int) -> None:
    if count > 1:
        from folktag.store.backups import snapshot

        snapshot(home_of(db), reason)
