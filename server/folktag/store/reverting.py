"""Works out what undoing a batch means for bookmarks that have changed again since."""

import sqlite3
from collections.abc import Container, Iterator
from dataclasses import replace

import msgspec

from folktag.core.bookmark import Bookmark
from folktag.core.tags import distinct_tags, tag_key
from folktag.core.urls import url_key
from folktag.store import edits, merging, rows, search, tags
from folktag.store.failures import DAMAGED, StorageFailure
from folktag.store.writing import CHUNK, Change, write


def revert(db: sqlite3.Connection, batch: int) -> int:
    """Returns how many bookmarks changed."""
    date, first, last = db.execute(
        "SELECT date, ifnull(first_created, 0), ifnull(last_created, 0) FROM batches WHERE id = ?",
        [batch],
    ).fetchone()
    reversals = _reversals(db, batch, date, created=range(first, last + 1))
    count = 0
    spellings: tags.Successors = {}
    for changes in rows.chunks((one for one in reversals if one.before != one.after), CHUNK):
        count += len(changes)
        spellings |= _old_spellings(changes)
        write(db, changes, keep_modified=True)
        db.executemany(
            "DELETE FROM deleted_ids WHERE id = ?",
            ([after.id] for before, after, _ in changes if after and not before),
        )
    _respell(db, spellings)

    untouched = db.execute(
        "SELECT id FROM bookmarks WHERE id BETWEEN ? AND ? "
        "AND id NOT IN (SELECT bookmark FROM edits) "
        "AND id NOT IN (SELECT bookmark FROM batch_changes WHERE batch > ?)",
        (first, last, batch),
    )
    ids = [bookmark_id for (bookmark_id,) in untouched]
    for chunk in rows.chunks(rows.each(db, ids), CHUNK):
        write(db, [Change(bookmark, None) for bookmark in chunk])
    return count + len(ids)


def _reversals(db: sqlite3.Connection, batch: int, date: float, created: range) -> Iterator[Change]:
    renamed = tags.successors(db, since=date)
    logged = db.execute("SELECT before, after FROM batch_changes WHERE batch = ?", [batch])
    for chunk in rows.chunks(logged, 500):
        pairs = [(_unpacked(before), after and _unpacked(after)) for before, after in chunk]
        keys = [url_key(before.url) for before, after in pairs if not after]
        saved_again, deleted_again = rows.by_keys(db, keys), edits.deletions(db, keys)
        stored = rows.by_ids(db, (before.id for before, _ in pairs))
        decided = edits.of(db, stored, since=date)
        for before, after in pairs:
            if before.id in created:
                continue
            before = merging.with_renames(before, renamed)
            if after and (now := stored.get(before.id)):
                after = merging.with_renames(after, renamed)
                yield Change(now, _reverted(before, after, now, decided.get(now.id, {})))
            elif not after and (key := url_key(before.url)) not in deleted_again:
                now = saved_again.get(key)
                yield Change(now, merging.merged(now, [before]) if now else before)


def _reverted(
    before: Bookmark, after: Bookmark, now: Bookmark, decided: Container[str]
) -> Bookmark:
    """`now` without the step from `before` to `after`."""
    if replace(now, modified=after.modified) == after:
        return before
    result = replace(now)
    for name in (*edits.TEXTS, *edits.FLAGS, "added"):
        if getattr(now, name) == getattr(after, name):
            setattr(result, name, getattr(before, name))

    had, got = set(map(tag_key, before.tags)), set(map(tag_key, after.tags))
    gained = got - had
    kept = [tag for tag in now.tags if tag_key(tag) not in gained or edits.tag_name(tag) in decided]
    returning = [tag for tag in before.tags if tag_key(tag) not in got]
    old_spelling = {tag_key(tag): tag for tag in set(before.tags) - set(after.tags)}
    result.tags = distinct_tags(old_spelling.get(tag_key(tag), tag) for tag in kept + returning)
    result.auto_tags = now.auto_tags + list(set(returning).intersection(before.auto_tags))

    joined = set(after.folders) - set(before.folders)
    left = set(before.folders) - set(after.folders)
    result.folders = [folder for folder in now.folders if folder not in joined]
    result.folders += [folder for folder in before.folders if folder in left]
    return result


def _old_spellings(changes: list[Change]) -> tags.Successors:
    spellings: tags.Successors = {}
    for now, restored, _ in changes:
        if now and restored:
            keys = set(map(tag_key, now.tags))
            returning = set(restored.tags) - set(now.tags)
            spellings |= {tag_key(tag): tag for tag in returning if tag_key(tag) in keys}
    return spellings


def _respell(db: sqlite3.Connection, spellings: tags.Successors) -> None:
    """A tag has one spelling, so bookmarks that got it after the batch must follow."""
    for name in filter(None, spellings.values()):
        tags.respell(db, name)
    changes = [
        Change(bookmark, respelled)
        for bookmark in search.tagged(db, spellings)
        if (respelled := merging.with_renames(bookmark, spellings)) != bookmark
    ]
    write(db, changes, keep_modified=True)


def _unpacked(packed: bytes) -> Bookmark:
    try:
        return rows.from_row(msgspec.msgpack.decode(packed))
    except (msgspec.DecodeError, ValueError) as error:
        raise StorageFailure(DAMAGED) from error
