"""Confident tags for the bookmarks that have none."""

import sqlite3
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from folktag.core.bookmark import Bookmark
from folktag.store import backlog, edits
from folktag.suggest.question import Question

if TYPE_CHECKING:
    from folktag.engine.suggester import Suggester


class Proposal(NamedTuple):
    id: int
    url: str
    title: str
    tags: list[str]


def proposals(db: sqlite3.Connection, suggester: "Suggester") -> Iterator[Proposal]:
    """For the whole backlog. Nothing is stored until `store.bulk.add_suggested` is called."""
    after = 0
    while bookmarks := backlog.page(db, after, 200):
        yield from proposals_for(db, suggester, bookmarks)
        after = bookmarks[-1].id


def proposals_for(
    db: sqlite3.Connection, suggester: "Suggester", bookmarks: Sequence[Bookmark]
) -> Iterator[Proposal]:
    """Leaves out bookmarks with no confident tag, and tags that the person took off before."""
    decided = edits.of(db, (bookmark.id for bookmark in bookmarks))
    for bookmark in bookmarks:
        # Asked as of its own day, so that what the person is saving today does not leak in.
        question = Question(bookmark.url, bookmark.title, bookmark.description, at=bookmark.added)
        refused = decided.get(bookmark.id, {})
        tags = [
            suggestion.tag
            for suggestion in suggester.suggest(question)
            if suggestion.confident and edits.tag_name(suggestion.tag) not in refused
        ]
        if tags:
            yield Proposal(bookmark.id, bookmark.url, bookmark.title, tags)
