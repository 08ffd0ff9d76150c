from dataclasses import replace

from folktag.core.bookmark import Bookmark
from folktag.store import backups, batches, bookmarks, importing
from folktag.store.importing_browser import catch_up
from support.imports import stored

A, B = "https://a.example/", "https://b.example/"


def at(url, folder, title="T"):
    return Bookmark(url, title, folders=[("Bar", folder)])


def state(db):
    return {b.url: ([path[-1] for path in b.folders], b.archived) for b in stored(db)}


def test_an_unchanged_tree_writes_nothing(db, home):
    assert catch_up(db, "laptop", [at(A, "x"), at(A, "y"), at(B, "x")]).added == 2
    writes = db.total_changes
    summary = catch_up(db, "laptop", [at(A, "x"), at(A, "y"), at(B, "x")])
    assert (summary.unchanged, summary.batch, db.total_changes) == (3, None, writes)
    assert len(backups.listed(home)) == 1


def test_a_move_leaves_only_the_folder_that_this_browser_gave(db):
    bookmarks.save(db, at(A, "mine"))
    catch_up(db, "laptop", [at(A, "x")])
    summary = catch_up(db, "laptop", [at(A, "y"), at(B, "phone")])
    assert state(db) == {A: (["mine", "y"], False), B: (["phone"], False)}
    assert (summary.added, summary.merged, summary.unchanged) == (1, 1, 0)


def test_a_bookmark_is_archived_when_its_last_copy_goes_and_returns_with_it(db):
    catch_up(db, "laptop", [at(A, "x"), at(A, "y")])
    summary = catch_up(db, "laptop", [at(A, "y")])
    assert (state(db), summary.merged, summary.unchanged) == ({A: (["y"], False)}, 1, 0)
    assert catch_up(db, "laptop", []).archived == 1
    assert state(db) == {A: (["y"], True)}
    catch_up(db, "laptop", [at(A, "z")])
    assert state(db) == {A: (["z"], False)}


def test_what_a_browser_never_had_is_not_archived(db):
    catch_up(db, "laptop", [at(A, "x")])
    catch_up(db, "desktop", [at(B, "x")])
    assert state(db) == {A: (["x"], False), B: (["x"], False)}


def test_a_live_change_touches_only_its_addresses_and_takes_no_snapshot(db, home):
    tracked = f"{A}?utm_source=mail"
    catch_up(db, "laptop", [at(A, "x"), at(tracked, "y"), at(B, "x")])
    catch_up(db, "laptop", [], urls=[tracked])
    assert state(db) == {A: (["x"], False), B: (["x"], False)}
    assert catch_up(db, "laptop", [], urls=[A]).archived == 1
    assert catch_up(db, "laptop", [], urls=[]).archived == 0
    assert state(db) == {A: (["x"], True), B: (["x"], False)}
    assert len(backups.listed(home)) == len(batches.recent(db)) == 1


def test_a_new_title_follows_unless_the_person_wrote_their_own(db):
    catch_up(db, "laptop", [at(A, "x"), at(B, "x")])
    bookmarks.replace(db, replace(bookmarks.find(db, B), title="Mine"))
    catch_up(db, "laptop", [at(A, "x", "New"), at(B, "x", "New")])
    assert [bookmark.title for bookmark in stored(db)] == ["New", "Mine"]


def test_what_the_person_deleted_or_archived_stays_so(db):
    catch_up(db, "laptop", [at(A, "x"), at(B, "x")])
    bookmarks.delete(db, bookmarks.find(db, A).id)
    bookmarks.replace(db, replace(bookmarks.find(db, B), archived=True))
    catch_up(db, "laptop", [])
    summary = catch_up(db, "laptop", [at(A, "y"), at(B, "x")])
    assert (state(db), len(summary.skipped)) == ({B: (["x"], True)}, 1)


def test_an_undone_import_comes_back_only_on_request(db):
    catch_up(db, "laptop", [at(A, "x")], everything=True)
    batches.undo(db, importing.last_import(db).id)
    catch_up(db, "laptop", [at(A, "x")])
    assert state(db) == {}
    assert catch_up(db, "laptop", [at(A, "x")], everything=True).added == 1
