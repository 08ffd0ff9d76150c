"""Imports entries as one batch: all of them or none. The merge rules are in `merging`."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.core.folders import folder_tags
from folktag.core.tags import distinct_tags
from folktag.core.urls import url_key
from folktag.formats.entries import Skipped
from folktag.store import backups, batches, merging, rows
from folktag.store.database import home_of, reading, transaction
from folktag.store.writing import Change, write

KIND = "import"
_CHUNK = 20_000

Report = Callable[[int, int | None], object]


@dataclass(slots=True)
class Source:
    """The entries of one file or browser, in order."""

    name: str
    entries: Sequence[Bookmark | Skipped]


@dataclass(slots=True)
class Summary:
    """Every entry is counted once, as added, merged, unchanged or skipped."""

    added: int = 0
    merged: int = 0
    unchanged: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    batch: int | None = None


def import_sources(
    db: sqlite3.Connection,
    sources: Sequence[Source],
    *,
    dry_run: bool = False,
    folders_as_tags: bool = False,
    report: Report | None = None,
) -> Summary:
    if folders_as_tags:
        _tag_by_folders(sources)
    # Planning and the snapshot come before the write lock, so that saves wait as briefly as can be.
    with reading(db):
        planned_at = data_version(db)
        summary, planned = plan(db, sources)
    if dry_run or not planned:
        return summary
    backups.snapshot(home_of(db), KIND)
    with transaction(db):
        if data_version(db) != planned_at:
            planned.clear()
            summary, planned = plan(db, sources)
        label = f"Imported {', '.join(source.name for source in sources)}"
        summary.batch = write_batch(db, KIND, label[:200], planned, report)
    return summary


def data_version(db: sqlite3.Connection) -> int:
    """Changes whenever another connection has written, which makes a plan stale."""
    return int(db.execute("PRAGMA data_version").fetchone()[0])


def last_import(db: sqlite3.Connection) -> batches.Batch:
    """The newest import that is not undone yet."""
    for batch in batches.recent(db):
        if batch.kind == KIND and not batch.undone:
            return batch
    raise FolktagError("There is no import to undo.")


def plan(db: sqlite3.Connection, sources: Sequence[Source]) -> tuple[Summary, list[Change]]:
    summary, planned = Summary(), list[Change]()
    bookmarks = [
        entry for source in sources for entry in source.entries if isinstance(entry, Bookmark)
    ]
    deleted: set[int] = set()
    for chunk in _chunks(bookmarks):
        part = merging.plan_import(db, chunk)
        planned += part.changes
        summary.added += part.added
        summary.merged += part.merged
        summary.unchanged += part.unchanged
        deleted.update(id(chunk[position]) for position in part.deleted)
    for source in sources:
        prefix = f"{source.name}, " if len(sources) > 1 else ""
        for number, entry in enumerate(source.entries, 1):
            if isinstance(entry, Skipped):
                summary.skipped.append(Skipped(prefix + entry.place, entry.reason))
            elif id(entry) in deleted:
                reason = f"you deleted {entry.url[:200]} from Folktag"
                summary.skipped.append(Skipped(f"{prefix}entry {number}", reason))
    return summary, planned


def write_batch(
    db: sqlite3.Connection,
    kind: str,
    label: str,
    planned: Sequence[Change],
    report: Report | None = None,
) -> int | None:
    """Writes inside the caller's transaction. No changes make no batch."""
    if not planned:
        return None
    batch, done = batches.begin(db, kind, label), 0
    for chunk in rows.chunks(planned, _CHUNK):
        if report:
            report(done, len(planned))
        write(db, chunk, batch)
        done += len(chunk)
    return batch


def _chunks(bookmarks: list[Bookmark]) -> Iterator[list[Bookmark]]:
    """Parts that bound the memory for planning, with all entries of one URL in the same part."""
    if len(bookmarks) <= _CHUNK:
        yield bookmarks
        return
    parts: list[list[Bookmark]] = [[] for _ in range(0, len(bookmarks), _CHUNK)]
    part_of: dict[str, int] = {}
    for position, bookmark in enumerate(bookmarks):
        parts[part_of.setdefault(url_key(bookmark.url), position // _CHUNK)].append(bookmark)
    part_of.clear()
    yield from parts


def _tag_by_folders(sources: Sequence[Source]) -> None:
    for source in sources:
        for entry in source.entries:
            if isinstance(entry, Bookmark):
                entry.tags = distinct_tags(entry.tags + folder_tags(entry.folders))
