"""Reading bookmarks, and the person's changes to one at a time."""

import dataclasses
import math
import re
import sqlite3
import time
from collections.abc import Collection, Iterator

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.core.tags import distinct_tags, tag_key, tag_keys
from folktag.core.urls import url_key
from folktag.store import batches, bulk, edits, merging, rows, tags
from folktag.store.database import reading, transaction
from folktag.store.failures import NotFound
from folktag.store.writing import Change, write

_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:.", re.DOTALL)


class DeletedSince(FolktagError):
    """A late save of a bookmark that the person has deleted in the meantime."""


def get(db: sqlite3.Connection, bookmark_id: int) -> Bookmark:
    if 0 < bookmark_id <= rows.LARGEST_ID and (found := rows.by_ids(db, [bookmark_id])):
        return found[bookmark_id]
    raise NotFound(f"No bookmark has the id {bookmark_id}.")


def find(db: sqlite3.Connection, url: str) -> Bookmark | None:
    key = url_key(url)
    with reading(db):
        return rows.by_keys(db, [key]).get(key)


def all_bookmarks(db: sqlite3.Connection) -> Iterator[Bookmark]:
    """Archived ones too, in the order in which they were stored."""
    return rows.select(db, "ORDER BY id")


def total(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM bookmarks").fetchone()[0])


def save(
    db: sqlite3.Connection,
    bookmark: Bookmark,
    saved_at: float | None = None,
    removed_tags: Collection[str] = (),
    replacing: Collection[str] = (),
) -> Bookmark:
    """Stores a page, or adds to the bookmark that it has already.

    Nothing is erased but `removed_tags` and the fields named in `replacing`. A save that the
    person made earlier, at `saved_at`, gives way to whatever they have decided since.
    """
    check_address(bookmark.url)
    with transaction(db):
        now = time.time()
        at = now if saved_at is None else min(saved_at, now)
        # A save made just now wins even if the clock has been set back.
        since = math.inf if saved_at is None else saved_at
        key = url_key(bookmark.url)
        if edits.deletions(db, [key]).get(key, since) > since:
            raise DeletedSince("This bookmark was deleted after it was saved.")
        before = find(db, bookmark.url)
        decided = set(edits.of(db, [before.id], since).get(before.id, ())) if before else set()
        arrival = merging.with_renames(bookmark, tags.successors(db, since), decided)
        if before is None:
            added = int(at) if arrival.added is None else arrival.added
            after = dataclasses.replace(arrival, id=0, added=added, modified=int(now))
        else:
            after = _saved_again(before, arrival, decided, removed_tags, replacing)
            edits.record(db, [(before.id, edits.SAVED)], at)
        if after != before:
            write(db, [Change(before, after, key)], decided_at=at)
        return after


def replace(db: sqlite3.Connection, bookmark: Bookmark) -> Bookmark:
    """Stores every field of a bookmark that the person has edited."""
    with transaction(db):
        before, after = get(db, bookmark.id), dataclasses.replace(bookmark)
        if after.url != before.url:
            check_address(after.url)
            if (other := find(db, after.url)) and other.id != after.id:
                raise FolktagError(f"That url is saved already, as bookmark {other.id}.")
        if after != before:
            write(db, [Change(before, after)], decided_at=time.time())
        return after


def delete(db: sqlite3.Connection, bookmark_id: int) -> batches.Outcome:
    with transaction(db):
        return bulk.change(db, "delete", [get(db, bookmark_id).id])


def _saved_again(
    before: Bookmark,
    arrival: Bookmark,
    decided: set[str],
    removed_tags: Collection[str],
    replacing: Collection[str],
) -> Bookmark:
    after = merging.merged(before, [arrival], decided)
    # A page's summary changes as the page does, so unlike notes it is not collected.
    after.description = before.description or after.description
    if edits.CREATED not in decided:
        for name in set(replacing) - decided:
            setattr(after, name, getattr(arrival, name))
        removed = set(map(edits.tag_name, distinct_tags(removed_tags))) - decided
        after.tags = [tag for tag in after.tags if edits.tag_name(tag) not in removed]
    chosen = tag_keys(arrival.tags) - tag_keys(arrival.auto_tags)
    after.auto_tags = [tag for tag in after.auto_tags if tag_key(tag) not in chosen]
    return after


def check_address(url: str) -> None:
    if not _SCHEME.match(url):
        raise FolktagError("The url must be a whole address, such as https://example.org/.")
