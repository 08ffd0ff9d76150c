from dataclasses import replace

import pytest

from folktag.core.errors import FolktagError
from folktag.store import backups, batches, bookmarks, bulk, tags, tidying
from folktag.store.failures import NotFound
from support.store import everything, found, imported, page, save, stored, tag_counts


def edit(db, name, **fields):
    return bookmarks.replace(db, replace(stored(db, name), **fields))


def test_undoing_an_import_keeps_what_was_done_since(db):
    save(db, "mine", tags=["own"])
    entries = [page(name, title="Theirs", tags=["new"]) for name in ("mine", "a", "b", "c")]
    _, batch = imported(db, *entries)
    edit(db, "mine", title="Edited", tags=["own", "new", "later"])
    edit(db, "a", notes="Worth keeping")
    save(db, "b")
    save(db, "after")

    assert batches.undo(db, batch) == 2
    assert sorted(found(db, "")) == ["a", "after", "b", "mine"]
    assert (stored(db, "mine").title, stored(db, "mine").tags) == ("Edited", ["own", "later"])
    assert imported(db, page("c"))[0].added == 1


def test_an_import_keeps_no_copy_of_the_bookmarks_that_it_adds(db):
    imported(db, *(page(number) for number in range(50)))
    assert db.execute("SELECT count(*) FROM batch_changes").fetchone() == (0,)
    assert batches.recent(db)[0].count == 50


def test_changes_that_were_undone_do_not_count_as_later_edits(db):
    _, batch = imported(db, page("a", folders=[("Cooking",)]))
    batches.undo(db, bulk.folders_as_tags(db, dry_run=False)[0].batch)
    batches.undo(db, batch)
    assert everything(db) == []


def test_a_deleted_bookmark_returns_with_its_id_and_todays_tag_names(db):
    gone = save(db, "a", title="Gone", tags=["js"])
    save(db, "b", tags=["js"])
    deletion = bookmarks.delete(db, gone.id)
    tidying.merge(db, ["js"], "javascript")
    batches.undo(db, deletion.batch)
    assert stored(db, "a") == replace(gone, tags=["javascript"])
    assert found(db, "gone") == ["a"]


def test_undoing_a_deletion_joins_a_bookmark_that_was_saved_again(db):
    deletion = bookmarks.delete(db, save(db, "a", notes="Old note", tags=["old"]).id)
    save(db, "a", tags=["new"])
    batches.undo(db, deletion.batch)
    (only,) = everything(db)
    assert (only.notes, only.tags) == ("Old note", ["new", "old"])


def test_undoing_accepted_tags_keeps_those_chosen_since(db):
    batch = bulk.add_suggested(db, {save(db, "a").id: ["x", "y"]}).batch
    save(db, "a", tags=["y"])
    batches.undo(db, batch)
    assert (stored(db, "a").tags, stored(db, "a").auto_tags) == (["y"], [])


def test_an_edit_from_before_the_batch_does_not_block_its_undo(db):
    save(db, "a", tags=["x"])
    edit(db, "a", tags=[])
    batch = bulk.change(db, "tag", [1], ["x"]).batch
    edit(db, "a", title="Edited")
    batches.undo(db, batch)
    assert stored(db, "a").tags == []


def test_undoing_a_merge_gives_each_bookmark_its_own_tags_back(db):
    before = [save(db, n, tags=held) for n, held in enumerate([["js"], ["es", "js"], ["es"]])]
    batches.undo(db, tidying.merge(db, ["js"], "es").batch)
    assert everything(db) == before
    assert tags.blocked(db) == {}


def test_undoing_a_respelling_also_respells_bookmarks_saved_since(db):
    save(db, "a", tags=["freebsd"])
    batch = tidying.merge(db, ["freebsd"], "FreeBSD").batch
    save(db, "b", tags=["freebsd"])
    batches.undo(db, batch)
    assert tag_counts(db) == {"freebsd": 2}
    assert stored(db, "b").tags == ["freebsd"]


def test_a_batch_is_undone_once(db):
    batch = bookmarks.delete(db, save(db, "a").id).batch
    batches.undo(db, batch)
    assert batches.recent(db)[0].undone
    assert batches.recent(db)[0].label == "Deleted “https://example.org/a”"
    with pytest.raises(FolktagError, match="undone already"):
        batches.undo(db, batch)


def test_old_batches_are_forgotten(db, monkeypatch):
    monkeypatch.setattr(batches, "KEPT", 2)
    made = [bookmarks.delete(db, save(db, number).id).batch for number in range(3)]
    with pytest.raises(NotFound):
        batches.undo(db, made[0])
    assert db.execute("SELECT count(*) FROM batch_changes").fetchone() == (2,)


def test_a_bulk_change_is_preceded_by_a_snapshot_and_a_change_of_nothing_is_not(db, home):
    ids = [save(db, name).id for name in "ab"]
    assert bulk.change(db, "read", ids) == batches.Outcome(0, None)
    assert backups.listed(home) == []
    bulk.change(db, "delete", ids)
    assert [backup.reason for backup in backups.listed(home)] == ["delete"]
