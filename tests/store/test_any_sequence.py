"""Whatever is done, in whatever order, the store agrees with itself."""

from collections import Counter
from contextlib import closing, suppress
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from folktag.core.errors import FolktagError
from folktag.core.tags import tag_key
from folktag.store import (
    backups,
    batches,
    bookmarks,
    bulk,
    changes,
    reverting,
    search,
    tags,
    tidying,
)
from folktag.store.database import connect
from support.store import everything, imported, page, save, tag_counts

TAGS = st.sampled_from(["a", "A", "b", "c", "d e"])
SOME_TAGS = st.lists(TAGS, min_size=1, max_size=3)
PAGES = st.builds(
    page,
    st.integers(1, 4),
    title=st.sampled_from(["", "one", "two"]),
    notes=st.sampled_from(["", "x", "x\n\ny", "\n\n z"]),
    tags=st.lists(TAGS, max_size=3),
    folders=st.lists(st.sampled_from([("F",), ("F", "b")]), max_size=2),
    unread=st.booleans(),
)
IDS = st.integers(1, 5)


def step(function, *arguments):
    return st.tuples(st.just(function), *arguments)


def edit(db, bookmark_id, bookmark):
    bookmarks.replace(db, replace(bookmark, id=bookmark_id))


def import_pages(db, pages):
    imported(db, *pages)


UNDOABLE = st.one_of(
    step(import_pages, st.lists(PAGES, max_size=4)),
    step(bookmarks.delete, IDS),
    step(bulk.change, st.sampled_from(["tag", "untag", "delete", "read"]), st.sets(IDS), SOME_TAGS),
    step(bulk.add_suggested, st.dictionaries(IDS, SOME_TAGS)),
    step(bulk.folders_as_tags, st.just(False)),
    step(tidying.merge, st.lists(TAGS, min_size=1, max_size=2), TAGS),
    step(tidying.delete, st.lists(TAGS, min_size=1, max_size=1)),
)
ANY = st.one_of(
    step(bookmarks.save, PAGES), step(edit, IDS, PAGES), step(batches.undo, IDS), UNDOABLE
)


def run(db, *steps):
    for function, *arguments in deepcopy(steps):
        with suppress(FolktagError):
            function(db, *arguments)


@pytest.fixture
def for_any(db, monkeypatch):
    """Runs a check on generated values, each time from the same three bookmarks."""
    monkeypatch.setattr(backups, "snapshot", lambda *_: None)
    # Small enough that batches span several chunks.
    monkeypatch.setattr(batches, "CHUNK", 2)
    monkeypatch.setattr(reverting, "CHUNK", 2)
    imported(db, page(1, tags=["a", "b"]), page(2, tags=["b"], folders=[("F",)]), page(3))

    def run_check(check, *strategies):
        @settings(max_examples=150)
        @given(st.tuples(*strategies))
        def each(values):
            db.execute("BEGIN")
            try:
                check(*values)
            finally:
                db.rollback()

        each()

    return run_check


def test_the_index_the_counts_and_a_follower_match_the_bookmarks(db, for_any):
    def check(steps):
        mirror, cursor = {}, None
        for one in steps:
            run(db, one)
            cursor, _, changed, deleted = changes.since(db, cursor)
            mirror |= {bookmark.id: bookmark for bookmark in changed}
            mirror = {key: value for key, value in mirror.items() if key not in deleted}
            assert mirror == {bookmark.id: bookmark for bookmark in everything(db)}
        held = Counter(tag for bookmark in mirror.values() for tag in bookmark.tags)
        assert tag_counts(db) == held
        assert not set(tags.blocked(db)) & set(map(tag_key, held))
        assert all(set(one.auto_tags) <= set(one.tags) for one in mirror.values())
        for tag in ("a", "b", "c", "d e"):
            holders = [key for key, one in mirror.items() if tag in map(tag_key, one.tags)]
            assert sorted(search.matching_ids(db, f'#"{tag}"')) == sorted(holders)
        assert db.execute("SELECT count(*) FROM search").fetchone() == (len(mirror),)
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    for_any(check, st.lists(ANY, min_size=4, max_size=12))


def test_undoing_batches_from_the_last_back_restores_every_field(db, for_any):
    def check(history, steps):
        run(db, *history)
        before, blocked, known = everything(db), tags.blocked(db), len(batches.recent(db))
        run(db, *steps)
        for batch in batches.recent(db)[:-known]:
            batches.undo(db, batch.id)
        assert (everything(db), tags.blocked(db)) == (before, blocked)

    for_any(check, st.lists(ANY, max_size=5), st.lists(UNDOABLE, min_size=1, max_size=4))


def test_importing_twice_changes_nothing(db, for_any):
    def check(history, pages):
        run(db, *history, (import_pages, pages))
        assert imported(db, *pages)[0].changes == []

    for_any(check, st.lists(ANY, max_size=5), st.lists(PAGES, min_size=1, max_size=6))


def test_a_follower_sees_other_connections_and_starts_over_in_a_new_epoch(db, home):
    first = save(db, "a")
    cursor = changes.since(db, None).cursor
    assert changes.since(db, cursor) == (cursor, False, [], [])
    with closing(connect(home)) as other:
        second = save(other, "b")
        assert changes.since(db, cursor)[1:] == (False, [second], [])
        changes.new_epoch(other)
    assert changes.since(db, cursor)[1:] == (True, [first, second], [])
