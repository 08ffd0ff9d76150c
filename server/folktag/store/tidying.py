"""Renaming, merging and deleting tags on every bookmark that has them."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.core.tags import tag_key
from folktag.store import batches, changes, search, tags
from folktag.store.batches import Outcome, quoted
from folktag.store.database import transaction
from folktag.store.failures import NotFound
from folktag.store.writing import Change


def merge(db: sqlite3.Connection, sources: Sequence[str], target: str) -> Outcome:
    """Also renames. To change a tag's spelling alone, make it both source and target."""
    with transaction(db):
        names, target = _existing(db, sources), tags.trimmed(target)
        verb = "Renamed {} to {}" if len(names) == 1 else "Merged {} into {}"
        if tag_key(target) not in map(tag_key, names):
            with suppress(NotFound):
                target = tags.named(db, target).name
                verb = "Merged {} into {}"
        tags.respell(db, target)
        outcome = _retire(db, names, target, "merge", verb.format(quoted(names), quoted([target])))
        # Sources that no bookmark had still leave a tag behind.
        tags.create(db, target)
        return outcome


def delete(db: sqlite3.Connection, names: Sequence[str]) -> Outcome:
    """The bookmarks stay."""
    with transaction(db):
        names = _existing(db, names)
        label = f"Deleted the {'tag' if len(names) == 1 else 'tags'} {quoted(names)}"
        return _retire(db, names, None, "delete-tags", label)


def _existing(db: sqlite3.Connection, names: Sequence[str]) -> list[str]:
    if not names:
        raise FolktagError("Name at least one tag.")
    return list(dict.fromkeys(tags.named(db, name).name for name in names))


def _retire(
    db: sqlite3.Connection, names: list[str], successor: str | None, kind: str, label: str
) -> Outcome:
    renamed: tags.Successors = dict.fromkeys(map(tag_key, names), successor)
    retagged = (Change(before, _retagged(before, renamed)) for before in search.tagged(db, names))
    outcome = batches.apply(db, kind, label, retagged)

    db.executemany("DELETE FROM tags WHERE key = ? AND count = 0", zip(renamed))
    gone = [key for key in renamed if successor is None or key != tag_key(successor)]
    db.executemany(
        "REPLACE INTO retired_tags (key, successor, at, batch) VALUES (?, ?, ?, ?)",
        ((key, successor, time.time(), outcome.batch or 0) for key in gone),
    )
    changes.advance(db)
    return outcome


def _retagged(bookmark: Bookmark, renamed: tags.Successors) -> Bookmark:
    after = replace(bookmark, tags=tags.follow(bookmark.tags, renamed))
    if bookmark.auto_tags:
        chosen = set(tags.follow(set(bookmark.tags) - set(bookmark.auto_tags), renamed))
        after.auto_tags = [tag for tag in after.tags if tag not in chosen]
    return after
