"""The record of what the person decided, which imports and late saves give way to."""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b

from folktag.core.bookmark import Bookmark, Folder
from folktag.core.tags import tag_key
from folktag.store.rows import where_in

TEXTS = ("title", "keyword", "description", "notes")
FLAGS = ("private", "unread", "archived", "shared")
CREATED = "created"
SAVED = "saved"


def tag_name(tag: str) -> str:
    return f"tag:{tag_key(tag)}"


def folder_name(folder: Folder) -> str:
    return "folder:" + "\n".join(folder)


def paragraph_name(paragraph: str) -> str:
    """A digest, so that text which the person removed is not kept."""
    return "paragraph:" + blake2b(paragraph.strip().encode(), digest_size=8).hexdigest()


def paragraphs(text: str) -> list[str]:
    return text.split("\n\n") if text else []


def differences(before: Bookmark | None, after: Bookmark) -> Iterator[str]:
    """The name of each thing that the person decided by changing a bookmark."""
    if before is None:
        yield CREATED
        return
    for field in ("url", *TEXTS, *FLAGS):
        if (old := getattr(before, field)) != (new := getattr(after, field)):
            yield field
            if field in ("description", "notes"):
                yield from map(paragraph_name, set(paragraphs(old)) - set(paragraphs(new)))
    yield from map(tag_name, set(before.tags) ^ set(after.tags))
    yield from map(tag_name, set(before.auto_tags) - set(after.auto_tags))
    yield from map(folder_name, set(before.folders) ^ set(after.folders))


def record(
    db: sqlite3.Connection, decisions: Iterable[tuple[int, str]], at: float, batch: int = 0
) -> None:
    db.executemany(
        "INSERT INTO edits VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET at = max(at, excluded.at)",
        ((bookmark_id, what, batch, at) for bookmark_id, what in decisions),
    )


def of(
    db: sqlite3.Connection, ids: Iterable[int], since: float = -math.inf
) -> dict[int, dict[str, float]]:
    """For each bookmark that has edits after `since`, when the person last decided each thing."""
    found: dict[int, dict[str, float]] = defaultdict(dict)
    for bookmark_id, what, at in where_in(
        db, "SELECT bookmark, what, at FROM edits WHERE bookmark", ids
    ):
        if at > since:
            found[bookmark_id][what] = max(at, found[bookmark_id].get(what, at))
    return dict(found)


def deletions(db: sqlite3.Connection, keys: Iterable[str]) -> dict[str, float]:
    """When the person deleted each of these URL keys, for those that they did."""
    if not db.execute("SELECT 1 FROM tombstones").fetchone():
        return {}
    return dict(where_in(db, "SELECT key, at FROM tombstones WHERE key", keys))
