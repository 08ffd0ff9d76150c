"""Keeps `Knowledge` in step with the store and the lexicons, whoever wrote to them."""

import gc
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from folktag.core.bookmark import Bookmark
from folktag.lexicon import installed
from folktag.lexicon.community import Community
from folktag.store import changes, tags
from folktag.store.database import connect
from folktag.suggest.knowledge import Commons, Knowledge
from folktag.suggest.meanings import Meanings

_log = logging.getLogger("folktag")
AT_ONCE = 20_000
"""More changes than this would keep a question waiting for seconds."""
_STEP = 2000


class Follower:
    """One thread at a time."""

    def __init__(self, home: Path, meanings: Meanings) -> None:
        self.knowledge = Knowledge(Commons(Community([]), meanings))
        self.unlearned: dict[int, Bookmark] = {}
        """What `catch_up` left for `learn_more`."""
        self._home = home
        self._db: sqlite3.Connection | None = None
        self._cursor: changes.Cursor | None = None
        self._lexicons: bytes | None = None

    @property
    def db(self) -> sqlite3.Connection:
        self._db = self._db or connect(self._home)
        return self._db

    def is_current(self) -> bool:
        if self._cursor is None or self.unlearned:
            return False
        return (self._cursor, self._lexicons) == (
            changes.current(self.db),
            installed.stamp(self._home),
        )

    def catch_up(self, *, in_steps: bool) -> None:
        """With `in_steps`, most of a very large change is left for later, the newest excepted."""
        self._follow_lexicons()
        news = changes.since(self.db, self._cursor)
        if news.cursor == self._cursor:
            return
        if news.reset:
            self.knowledge = Knowledge(self.knowledge.commons)
            self.unlearned.clear()
        for bookmark_id in (*news.deleted, *(bookmark.id for bookmark in news.changed)):
            self.unlearned.pop(bookmark_id, None)
        now = news.changed
        if in_steps and len(now) > AT_ONCE:
            by_last_change = sorted(now, key=lambda bookmark: bookmark.modified or 0)
            self.unlearned.update((bookmark.id, bookmark) for bookmark in by_last_change[:-_STEP])
            now = by_last_change[-_STEP:]
        # If learning fails halfway, the next question starts over.
        self._cursor = None
        with _bulk_allocation(len(now)):
            self.knowledge.learn(now, news.deleted)
        self.knowledge.block(tags.blocked(self.db))
        self._cursor = news.cursor

    def learn_more(self) -> None:
        step = [self.unlearned.popitem()[1] for _ in range(min(_STEP, len(self.unlearned)))]
        if step:
            with _bulk_allocation(len(step)):
                self.knowledge.learn(step)

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None
        self.knowledge.commons.community.close()

    def _follow_lexicons(self) -> None:
        stamp = installed.stamp(self._home)
        if stamp != self._lexicons:
            community = Community(installed.active_paths(self._home))
            for problem in community.problems:
                _log.warning("%s", problem)
            outdated = self.knowledge.commons
            self.knowledge.commons = Commons(community, outdated.meanings)
            outdated.community.close()
            self._lexicons = stamp


@contextmanager
def _bulk_allocation(bookmarks: int) -> Iterator[None]:
    """Counts hold no cycles, and collecting among them would stall a question now and then."""
    if bookmarks < _STEP:
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
