"""The person's tags: one spelling and a count for each, and those that they no longer want."""

import math
import sqlite3
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.core.tags import distinct_tags, tag_key, tag_keys
from folktag.store import changes
from folktag.store.database import transaction
from folktag.store.failures import NotFound
from folktag.store.rows import where_in

Successors = dict[str, str | None]
"""For the key of each tag that is gone, the tag that it became, or None."""

_SELECT = "SELECT id, name, count, added FROM tags"


class Tag(NamedTuple):
    id: int
    name: str
    count: int  # type: ignore[assignment]
    added: int


def listing(db: sqlite3.Connection, limit: int = -1, offset: int = 0) -> list[Tag]:
    """The most used first."""
    found = db.execute(f"{_SELECT} ORDER BY count DESC, key LIMIT ? OFFSET ?", (limit, offset))
    return list(map(Tag._make, found))


def total(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM tags").fetchone()[0])


def get(db: sqlite3.Connection, tag_id: int) -> Tag:
    if row := db.execute(f"{_SELECT} WHERE id = ?", [tag_id]).fetchone():
        return Tag(*row)
    raise NotFound(f"No tag has the id {tag_id}.")


def named(db: sqlite3.Connection, name: str) -> Tag:
    if row := db.execute(f"{_SELECT} WHERE key = ?", [tag_key(trimmed(name))]).fetchone():
        return Tag(*row)
    raise NotFound(f"You have no tag called “{name}”.")


def trimmed(name: str) -> str:
    if names := distinct_tags([name]):
        return names[0]
    raise FolktagError("A tag's name can't be blank.")


def create(db: sqlite3.Connection, name: str) -> Tag:
    """A tag that no bookmark has yet, or the existing one."""
    name = trimmed(name)
    with transaction(db):
        db.execute(
            "INSERT OR IGNORE INTO tags (key, name, count, added) VALUES (?, ?, 0, ?)",
            (tag_key(name), name, int(time.time())),
        )
        return named(db, name)


def respell(db: sqlite3.Connection, name: str) -> None:
    """Makes this the tag's spelling. The caller must then rewrite the bookmarks that have it."""
    db.execute("UPDATE tags SET name = ? WHERE key = ?", (name, tag_key(name)))


def recount(db: sqlite3.Connection, old: Sequence[Bookmark], new: Sequence[Bookmark]) -> None:
    """Counts the tags of `new` in place of those of `old`, and respells them in `new`.

    A tag keeps its spelling for as long as any other bookmark has it.
    """
    lost = Counter(map(tag_key, chain.from_iterable(bookmark.tags for bookmark in old)))
    written = dict.fromkeys(chain.from_iterable(bookmark.tags for bookmark in new))
    names = {tag_key(name): name for name in distinct_tags(written)}
    counts = dict.fromkeys(chain(names, lost), 0)
    for key, name, count in where_in(db, "SELECT key, name, count FROM tags WHERE key", counts):
        counts[key] = count - lost[key]
        if counts[key] or key not in names:
            names[key] = name

    spelling = {tag: names[tag_key(trimmed(tag))] for tag in written if tag.strip()}
    for bookmark in new:
        bookmark.tags = list(dict.fromkeys(filter(None, map(spelling.get, bookmark.tags))))
        if bookmark.auto_tags:
            automatic = tag_keys(bookmark.auto_tags)
            bookmark.auto_tags = [tag for tag in bookmark.tags if tag_key(tag) in automatic]
    for name, uses in Counter(chain.from_iterable(bookmark.tags for bookmark in new)).items():
        counts[tag_key(name)] += uses

    now = int(time.time())
    used = [(key, names[key], count, now) for key, count in counts.items() if count]
    db.executemany(
        "INSERT INTO tags (key, name, count, added) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (key) DO UPDATE SET name = excluded.name, count = excluded.count",
        used,
    )
    db.executemany("DELETE FROM tags WHERE key = ?", ([key] for key in counts if not counts[key]))


def successors(db: sqlite3.Connection, since: float = -math.inf) -> Successors:
    """The tags that were renamed, merged away or deleted after `since` and not used again."""
    steps = db.execute(
        "SELECT key, successor FROM retired_tags WHERE at > ? AND NOT EXISTS "
        "(SELECT 1 FROM tags WHERE tags.key = retired_tags.key AND count) ORDER BY at DESC",
        [since],
    )
    # Newest first, so that what became of a successor is known by the time it is named.
    final: Successors = {}
    for key, successor in steps:
        final.setdefault(key, successor and final.get(tag_key(successor), successor))
    return final


def follow(tags: Iterable[str], renamed: Successors) -> list[str]:
    """What these tags are called now, without those that were deleted."""
    return distinct_tags(renamed.get(tag_key(tag), tag) or "" for tag in distinct_tags(tags))


def blocked(db: sqlite3.Connection) -> Successors:
    """The tags that must not be suggested."""
    return dict.fromkeys(map(tag_key, dismissed(db))) | successors(db)


def dismissed(db: sqlite3.Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM dismissed_tags ORDER BY key")]


def dismiss(db: sqlite3.Connection, name: str, dismissed: bool = True) -> None:
    """Stops a tag being suggested, or allows it again. Bookmarks keep it."""
    name = trimmed(name)
    with transaction(db):
        if dismissed:
            db.execute("REPLACE INTO dismissed_tags VALUES (?, ?)", (tag_key(name), name))
        else:
            allow(db, [name])
        changes.advance(db)


def allow(db: sqlite3.Connection, names: Iterable[str]) -> None:
    """Forgets that the person did not want these tags."""
    keys = [[tag_key(name)] for name in names]
    db.executemany("DELETE FROM dismissed_tags WHERE key = ?", keys)
    db.executemany("DELETE FROM retired_tags WHERE key = ?", keys)
