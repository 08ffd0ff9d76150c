import time
from dataclasses import replace

import pytest

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.store import bookmarks, bulk, settings, tidying
from folktag.store.failures import NotFound
from support.store import everything, page, save, stored, tag_counts


def test_every_field_comes_back_as_it_was_saved(db):
    bookmark = Bookmark(
        "https://A.example/thread.php?123-Some-Title&copy=2",
        "T" * 2100,
        "A <b c> summary",
        "Line one\n\nline\0two",
        ["t" * 100, "machine learning"],
        ["machine learning"],
        [("A", "X/Y", "Target"), ("B", 'Tar"get\n')],
        added=-5,
        private=True,
        unread=True,
        archived=True,
        shared=True,
        keyword="k",
    )
    saved = bookmarks.save(db, bookmark)
    assert bookmarks.get(db, saved.id) == saved == replace(bookmark, id=1, modified=saved.modified)


def test_saving_again_adds_and_erases_nothing(db):
    first = Bookmark("https://a.example", "Mine", "Summary", "Note", ["a"], added=9, private=True)
    bookmarks.save(db, first)
    again = Bookmark("https://A.example/?utm_source=x", "Theirs", "Newer", "More", ["b", "A"])
    bookmarks.save(db, again)
    bookmarks.save(db, again)
    (only,) = everything(db)
    assert only == replace(
        first, notes="Note\n\nMore", tags=["a", "b"], id=1, modified=only.modified
    )


def test_a_page_below_a_saved_one_is_not_saved(db):
    save(db, "repo/docs/x")
    assert stored(db, "repo/") is None


def test_the_first_spelling_of_a_tag_is_kept(db):
    save(db, "a", tags=["FreeBSD", "Über", "C", " two\n words "])
    second = save(db, "b", tags=["freebsd", "u\u0308ber", "C++", "C#", "Two Words", " ", "FREEBSD"])
    assert second.tags == ["FreeBSD", "Über", "C++", "C#", "two words"]
    assert tag_counts(db) == {"FreeBSD": 2, "Über": 2, "two words": 2, "C": 1, "C++": 1, "C#": 1}


def test_a_tag_on_one_bookmark_can_be_respelled_there(db):
    bookmarks.replace(db, replace(save(db, "a", tags=["freebsd"]), tags=["FreeBSD"]))
    assert tag_counts(db) == {"FreeBSD": 1}


def test_choosing_a_tag_that_was_accepted_in_bulk_makes_it_the_persons_own(db):
    bulk.add_suggested(db, {save(db, "a", tags=["mine"]).id: ["Mine", "x", "y"]})
    assert stored(db, "a").auto_tags == ["x", "y"]
    assert save(db, "a", tags=["X"]).auto_tags == ["y"]


def test_ids_are_never_reused(db):
    bookmarks.delete(db, save(db, "a").id)
    assert save(db, "a").id == 2
    for missing in (1, -1, 2**70):
        with pytest.raises(NotFound):
            bookmarks.get(db, missing)


@pytest.mark.parametrize("url", ["", "example.org", "two words", "https://a.example/\udc80"])
def test_what_is_no_address_is_refused(db, url):
    with pytest.raises(FolktagError):
        bookmarks.save(db, Bookmark(url))


def test_bytes_that_are_not_text_are_refused(db):
    save(db, "a")
    with pytest.raises(FolktagError, match="not valid text"):
        save(db, "a", notes="\udc80")


def test_an_edit_cannot_take_another_bookmarks_address(db):
    first, second = save(db, "a"), save(db, "b")
    with pytest.raises(FolktagError, match="saved already"):
        bookmarks.replace(db, replace(second, url=first.url + "?utm_source=x"))


def test_a_late_save_does_not_bring_back_a_deleted_bookmark(db):
    earlier = time.time() - 60
    bookmarks.delete(db, save(db, "a").id)
    with pytest.raises(bookmarks.DeletedSince):
        bookmarks.save(db, page("a"), saved_at=earlier)
    assert bookmarks.save(db, page("a"), saved_at=time.time() + 1).id == 2


def test_a_late_save_follows_renames_made_since(db):
    save(db, "a", tags=["js", "junk"])
    tidying.merge(db, ["js"], "javascript")
    tidying.delete(db, ["junk"])
    late = bookmarks.save(db, page("b", tags=["JS", "junk", "new"]), saved_at=time.time() - 60)
    assert late.tags == ["javascript", "new"]
    assert save(db, "c", tags=["js"]).tags == ["js"]


def test_a_late_save_gives_way_to_later_edits_only(db):
    now = time.time()
    old = bookmarks.save(db, page("a", title="Old", tags=["x", "stale"]), saved_at=now - 120)
    bookmarks.replace(db, replace(old, title="Edited", tags=["stale", "y"]))
    late = bookmarks.save(
        db,
        page("a", title="Late", notes="Late note", tags=["x", "z"]),
        saved_at=now - 60,
        removed_tags=["y", "Stale"],
        replacing=["title", "notes"],
    )
    assert (late.title, late.notes, late.tags) == ("Edited", "Late note", ["y", "z"])


def test_a_late_save_erases_nothing_from_a_bookmark_made_since(db):
    save(db, "a", title="Fresh", tags=["x"])
    late = bookmarks.save(db, page("a"), time.time() - 60, ["x"], replacing=["title"])
    assert (late.title, late.tags) == ("Fresh", ["x"])


def test_saves_that_waited_in_order_all_take_effect(db):
    now = time.time()
    for age, title in [(30, "One"), (20, "Two"), (10, "Three")]:
        saved = bookmarks.save(db, page("a", title=title), now - age, replacing=["title"])
    assert (saved.title, saved.added) == ("Three", int(now - 30))


def test_tags_hold_spaces_if_the_persons_do_unless_they_say_otherwise(db):
    assert not settings.get(db, "tags_hold_spaces")
    save(db, "a", tags=["machine learning"])
    assert settings.get(db, "tags_hold_spaces")
    settings.put(db, "tags_hold_spaces", False)
    assert not settings.get(db, "tags_hold_spaces")
    settings.put(db, "tags_hold_spaces", None)
    assert settings.get(db, "tags_hold_spaces")
