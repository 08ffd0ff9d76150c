"""The same change to many bookmarks."""

import sqlite3
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.core.folders import folder_tags
from folktag.core.tags import distinct_tags, tag_key
from folktag.store import batches, edits, merging, rows
from folktag.store.batches import Outcome
from folktag.store.database import reading, transaction
from folktag.store.tags import listing, successors
from folktag.store.writing import Change

Action = Literal["tag", "untag", "archive", "unarchive", "delete", "read", "unread"]

_LABELS: dict[Action, str] = {
    "tag": "Added {tags}",
    "untag": "Removed {tags}",
    "archive": "Archived {title}",
    "unarchive": "Unarchived {title}",
    "delete": "Deleted {title}",
    "read": "Marked {title} as read",
    "unread": "Marked {title} to read later",
}


def change(
    db: sqlite3.Connection, action: Action, ids: Collection[int], tags: Sequence[str] = ()
) -> Outcome:
    """Ids that no bookmark has are passed over."""
    names = distinct_tags(tags)
    if action in ("tag", "untag") and not names:
        raise FolktagError(f"To {action} bookmarks, tags must name at least one tag.")
    with transaction(db):
        only = rows.each(db, ids if len(ids) == 1 else ())
        title = batches.quoted([bookmark.title or bookmark.url for bookmark in only])
        label = _LABELS[action].format(tags=batches.quoted(names), title=title or "bookmarks")
        changes = (Change(before, _changed(before, action, names)) for before in rows.each(db, ids))
        return batches.apply(db, action, label, changes)


def add_suggested(db: sqlite3.Connection, suggested: Mapping[int, Sequence[str]]) -> Outcome:
    """Adds tags that were accepted in bulk, marked as such."""

    def accepted(bookmark: Bookmark) -> Change:
        tags = list(suggested[bookmark.id])
        return Change(bookmark, merging.merged(bookmark, [Bookmark("", tags=tags, auto_tags=tags)]))

    changes = map(accepted, rows.each(db, suggested))
    return batches.apply(db, "autotag", "Accepted confident tags", changes)


def folders_as_tags(db: sqlite3.Connection, dry_run: bool) -> tuple[Outcome, list[tuple[str, int]]]:
    """Tags each bookmark with its folders' names. Also gives how often each tag is added."""
    with reading(db) if dry_run else transaction(db):
        filed = list(rows.select(db, "WHERE folders != '[]'"))
        renamed, decided = successors(db), edits.of(db, (bookmark.id for bookmark in filed))
        spelling = {tag_key(tag.name): tag.name for tag in listing(db)}
        changes = []
        added: Counter[str] = Counter()
        for before in filed:
            names = folder_tags(before.folders)
            settled = decided.get(before.id, ())
            addition = merging.with_renames(Bookmark("", tags=names), renamed, settled)
            after = merging.merged(before, [addition], settled)
            if gained := after.tags[len(before.tags) :]:
                added.update(spelling.setdefault(tag_key(tag), tag) for tag in gained)
                changes.append(Change(before, after))
        if dry_run:
            return Outcome(len(changes), None), added.most_common()
        outcome = batches.apply(db, "folders", "Turned folders into tags", changes)
        return outcome, added.most_common()


def _changed(bookmark: Bookmark, action: Action, tags: list[str]) -> Bookmark | None:
    named = set(map(tag_key, tags))

    def others(names: list[str]) -> list[str]:
        return [name for name in names if tag_key(name) not in named]

    match action:
        case "tag":
            joined = distinct_tags(bookmark.tags + tags)
            return replace(bookmark, tags=joined, auto_tags=others(bookmark.auto_tags))
        case "untag":
            return replace(bookmark, tags=others(bookmark.tags))
        case "archive" | "unarchive":
            return replace(bookmark, archived=action == "archive")
        case "read" | "unread":
            return replace(bookmark, unread=action == "unread")
        case "delete":
            return None
