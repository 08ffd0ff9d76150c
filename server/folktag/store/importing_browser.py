"""Follows a browser's bookmarks, by comparing what it sends with what it sent last time."""

import sqlite3
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

import msgspec

from folktag.core.bookmark import Bookmark, Folder
from folktag.core.urls import url_key
from folktag.formats.entries import Skipped
from folktag.store import backups, edits, importing, rows
from folktag.store.database import home_of, reading, transaction
from folktag.store.writing import Change, write

_LIVE_CHANGES = 10
"""Up to this many live changes are everyday use, and get no snapshot and no entry to undo."""


class _Copy(msgspec.Struct, array_like=True):
    """One bookmark in the browser. Several can share a URL key."""

    url: str
    title: str
    folders: list[Folder]
    tags: list[str]


class _Seen(msgspec.Struct, array_like=True):
    copies: list[_Copy]
    removed: bool = False
    """Whether the last copy is gone. The copies are then those from before."""

    def folders(self) -> set[Folder]:
        return {folder for copy in self.copies for folder in copy.folders}


@dataclass(slots=True)
class Summary(importing.Summary):
    archived: int = 0


def catch_up(
    db: sqlite3.Connection,
    source: str,
    entries: Sequence[Bookmark | Skipped],
    urls: Collection[str] | None = None,
    everything: bool = False,
) -> Summary:
    """Applies what changed in the browser's whole tree, or in its bookmarks of `urls` alone.

    What the browser sent before is not offered again, so an import that was undone stays undone,
    unless the person asks for `everything`.
    """
    sent: dict[str, list[Bookmark]] = {}
    for entry in entries:
        if isinstance(entry, Bookmark):
            sent.setdefault(url_key(entry.url), []).append(entry)
    keys = None if urls is None else {*sent, *map(url_key, urls)}
    named = None if urls is None else set(urls)

    def compare() -> tuple[Summary, list[Change], dict[str, _Seen]]:
        last = _remembered(db, source, keys)
        now = {
            key: _seen(sent.get(key, []), last.get(key), named) for key in keys or {*sent, *last}
        }
        changed = {key: seen for key, seen in now.items() if seen != last.get(key)}
        return *_plan(db, entries, sent, last, now if everything else changed, changed), changed

    with reading(db):
        planned_at = importing.data_version(db)
        summary, planned, changed = compare()
    if not planned and not changed:
        return summary
    in_bulk = len(planned) > (0 if urls is None else _LIVE_CHANGES)
    if in_bulk:
        backups.snapshot(home_of(db), "catch-up")
    with transaction(db):
        if importing.data_version(db) != planned_at:
            summary, planned, changed = compare()
        if not in_bulk:
            write(db, planned)
        elif everything:
            label = "Imported the browser's bookmarks"
            summary.batch = importing.write_batch(db, importing.KIND, label, planned)
        else:
            label = "Caught up with the browser's bookmarks"
            summary.batch = importing.write_batch(db, "browser", label, planned)
        db.executemany(
            "REPLACE INTO browser_entries VALUES (?, ?, ?)",
            ((source, key, msgspec.json.encode(changed[key]).decode()) for key in sorted(changed)),
        )
    return summary


def _remembered(
    db: sqlite3.Connection, source: str, keys: Iterable[str] | None
) -> dict[str, _Seen]:
    query = "SELECT key, state FROM browser_entries WHERE source = ?"
    if keys is None:
        found = db.execute(query, [source]).fetchall()
    else:
        found = [row for key in keys for row in db.execute(f"{query} AND key = ?", (source, key))]
    return {key: msgspec.json.decode(state, type=_Seen) for key, state in found}


def _seen(sent: list[Bookmark], last: _Seen | None, urls: Collection[str] | None) -> _Seen:
    copies = [_Copy(new.url, new.title, new.folders, new.tags) for new in sent]
    if last and urls is not None and not last.removed:
        again = {new.url for new in sent}
        copies += [copy for copy in last.copies if copy.url not in urls and copy.url not in again]
    return _Seen(copies) if copies else _Seen(last.copies if last else [], removed=True)


def _plan(
    db: sqlite3.Connection,
    entries: Sequence[Bookmark | Skipped],
    sent: dict[str, list[Bookmark]],
    last: dict[str, _Seen],
    offered_keys: Collection[str],
    changed: dict[str, _Seen],
) -> tuple[Summary, list[Change]]:
    known = {id(entry) for key, group in sent.items() if key not in offered_keys for entry in group}
    offered = [entry for entry in entries if id(entry) not in known]
    merged, additions = importing.plan(db, [importing.Source("", offered)])
    summary = Summary(merged.added, merged.merged, merged.unchanged + len(known), merged.skipped)
    planned = {change.key: change for change in additions}

    stored = rows.by_keys(db, (key for key, seen in changed.items() if key in last or seen.removed))
    decided = edits.of(db, (bookmark.id for bookmark in stored.values()))
    for key, before in stored.items():
        start = (planned[key].after if key in planned else None) or before
        after = _followed(start, last.get(key), changed[key], decided.get(before.id, ()))
        if after == start:
            continue
        if changed[key].removed:
            summary.archived += 1
        elif key not in planned:
            summary.merged += len(sent.get(key, ()))
            summary.unchanged -= len(sent.get(key, ()))
        planned[key] = Change(before, after, key)
    return summary, list(planned.values())


def _followed(
    bookmark: Bookmark, last: _Seen | None, now: _Seen, decided: Collection[str]
) -> Bookmark:
    """The bookmark after what merging never does: a move, a new title, a removal or its undoing."""
    result = replace(bookmark)
    if "archived" not in decided and (now.removed or (last and last.removed)):
        result.archived = now.removed
    if last and not now.removed:
        left = last.folders() - now.folders()
        result.folders = [folder for folder in bookmark.folders if folder not in left]
        dropped = {copy.title for copy in last.copies} - {copy.title for copy in now.copies}
        if bookmark.title in dropped and "title" not in decided:
            result.title = now.copies[0].title or bookmark.title
    return result
