"""The one way that bookmarks are written. It keeps everything that depends on them in step."""

import sqlite3
import time
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from folktag.core.bookmark import Bookmark
from folktag.core.urls import url_key
from folktag.store import edits, index, rows, tags
from folktag.store.changes import advance
from folktag.store.database import transaction

CHUNK = 2000
"""How many changes to write at a time, so that memory stays flat however many there are."""

_INSERT = f"INSERT INTO bookmarks (revision, key, {rows.COLUMNS}) VALUES ({','.join('?' * 17)})"


class Change(NamedTuple):
    before: Bookmark | None
    """As stored now; None to create."""
    after: Bookmark | None
    """None to delete. Writing gives it its id and the person's spelling of its tags."""
    key: str = ""
    """The URL key of `after`, if the caller has worked it out already."""


def write(
    db: sqlite3.Connection,
    changes: Sequence[Change],
    batch: int = 0,
    decided_at: float | None = None,
    keep_modified: bool = False,
) -> None:
    """Stores at most one change for each bookmark.

    With a `batch` they can be undone. With `decided_at` they are the person's own, made at that
    time, and no import or earlier save reverses them.
    """
    if not changes:
        return
    with transaction(db):
        created = _assign_ids(db, changes)
        if not keep_modified:
            now = int(time.time())
            for before, after, _ in changes:
                if before and after:
                    after.modified = now
        _store(db, changes)
        if decided_at is not None:
            _record_decisions(db, changes, decided_at, batch)
        if batch:
            _record_for_undo(db, changes, created, batch)


def _assign_ids(db: sqlite3.Connection, changes: Sequence[Change]) -> range:
    last = db.execute("SELECT seq FROM sqlite_sequence WHERE name = 'bookmarks'").fetchone()
    first_id = next_id = last[0] + 1 if last else 1
    for before, after, _ in changes:
        if after and before:
            after.id = before.id
        elif after and not after.id:
            after.id = next_id
            next_id += 1
    return range(first_id, next_id)


def _store(db: sqlite3.Connection, changes: Sequence[Change]) -> None:
    revision = advance(db)
    old = [before for before, _, _ in changes if before]
    new = [after for _, after, _ in changes if after]
    keys = [key or url_key(after.url) for _, after, key in changes if after]
    tags.recount(db, old, new)
    for bookmark in new:
        if bookmark.folders:
            bookmark.folders = list(dict.fromkeys(filter(None, bookmark.folders)))

    old_ids = sorted((bookmark.id,) for bookmark in old)
    db.executemany("DELETE FROM bookmarks WHERE id = ?", old_ids)
    db.executemany(
        _INSERT,
        ((revision, key, *rows.to_row(bookmark)) for key, bookmark in zip(keys, new, strict=True)),
    )
    # FTS5 writes out its buffer whenever a rowid is lower than the one before.
    db.executemany("DELETE FROM search WHERE rowid = ?", old_ids)
    db.executemany(
        "INSERT INTO search (rowid, title, url, description, notes, names, marks) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        map(index.entry, sorted(new, key=lambda bookmark: bookmark.id)),
    )

    db.executemany(
        "REPLACE INTO deleted_ids VALUES (?, ?)",
        ((before.id, revision) for before, after, _ in changes if before and not after),
    )
    db.executemany("DELETE FROM tombstones WHERE key = ?", zip(edits.deletions(db, keys)))


def _record_decisions(
    db: sqlite3.Connection, changes: Sequence[Change], at: float, batch: int
) -> None:
    decisions = (
        (after.id, what)
        for before, after, _ in changes
        if after
        for what in edits.differences(before, after)
    )
    edits.record(db, decisions, at, batch)
    # Correcting a bookmark's address gives up the old one, as deleting it would.
    given_up = (
        (url_key(before.url), at, batch)
        for before, after, _ in changes
        if before and not (after and _same_page(before, after))
    )
    db.executemany("REPLACE INTO tombstones VALUES (?, ?, ?)", given_up)
    for before, after, _ in changes:
        if after and not batch:
            tags.allow(db, set(after.tags).difference(before.tags if before else ()))


def _same_page(before: Bookmark, after: Bookmark) -> bool:
    return before.url == after.url or url_key(before.url) == url_key(after.url)


def _record_for_undo(
    db: sqlite3.Connection, changes: Sequence[Change], created: range, batch: int
) -> None:
    def packed(bookmark: Bookmark | None) -> bytes | None:
        return msgspec.msgpack.encode(rows.to_row(bookmark)) if bookmark else None

    db.executemany(
        "INSERT INTO batch_changes VALUES (?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET after = excluded.after",
        ((batch, old.id, packed(old), packed(new)) for old, new, _ in changes if old),
    )
    db.execute("UPDATE batches SET count = count + ? WHERE id = ?", (len(changes), batch))
    if created:
        db.execute(
            "UPDATE batches SET first_created = coalesce(first_created, ?), last_created = ? "
            "WHERE id = ?",
            (created[0], created[-1], batch),
        )
