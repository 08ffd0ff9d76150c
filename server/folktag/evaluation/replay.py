"""Puts a history to the rankers one post at a time, never showing them the post itself."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from folktag.core.bookmark import Bookmark
from folktag.suggest.knowledge import Commons, Knowledge
from folktag.suggest.question import Question

_DAY = 86400


def question_about(bookmark: Bookmark, *, description: bool = False) -> Question:
    """What is known of a page before it is tagged."""
    text = bookmark.description if description else ""
    return Question(bookmark.url, bookmark.title, text, at=bookmark.added or 0)


def learn(knowledge: Knowledge, bookmarks: Sequence[Bookmark]) -> None:
    knowledge.learn(bookmarks)
    knowledge.prepare()
    meanings = knowledge.commons.meanings
    if meanings.model and (texts := list(meanings.pending)):
        meanings.fill(texts, np.array([meanings.model.embed(text) for text in texts]))


def replay(
    earlier: Sequence[Bookmark], tested: Sequence[Bookmark], commons: Commons, *, incremental: bool
) -> Iterator[tuple[Knowledge, Bookmark]]:
    """Each of one person's posts to score, with what is known just before it.

    Lipczak's incremental protocol learns every tested post, and does not score imported ones.
    """
    knowledge = Knowledge(commons)
    learn(knowledge, earlier)
    imported = import_times([*earlier, *tested]) if incremental else set()
    for bookmark in tested:
        if bookmark.added not in imported:
            yield knowledge, bookmark
        if incremental:
            learn(knowledge, [bookmark])


def import_times(history: Sequence[Bookmark]) -> set[int]:
    """Times that several posts share. If times are only to the day, a tie means nothing."""
    times = Counter(bookmark.added for bookmark in history if bookmark.added is not None)
    shared = {time for time, posts in times.items() if posts > 1}
    days = {time // _DAY for time in times}
    # A daily digest stamps each day's links with one time, which need not be midnight.
    daily = len(times) <= 1.1 * len(days) and len(shared) >= max(3, len(times) / 10)
    return set() if daily else {time for time in shared if time % _DAY}
