from dataclasses import replace

from folktag.core.bookmark import Bookmark
from folktag.store import bookmarks, tidying
from support.store import everything, imported, page, save, stored


def test_entries_for_one_page_become_one_bookmark_with_everything(db):
    plan, _ = imported(
        db,
        Bookmark("https://a.example", notes="One", tags=["a"], folders=[("A",)], added=20),
        Bookmark("https://a.example/", "Title", notes="Two", tags=["A", "b"], folders=[("B",)]),
        Bookmark("https://a.example/", notes="One", added=10, unread=True),
    )
    assert (plan.added, plan.merged, plan.unchanged) == (1, 2, 0)
    assert everything(db) == [
        Bookmark(
            "https://a.example",
            "Title",
            notes="One\n\nTwo",
            tags=["a", "b"],
            folders=[("A",), ("B",)],
            added=10,
            unread=True,
            id=1,
        )
    ]


def test_a_note_is_added_even_if_it_is_part_of_a_word_in_another(db):
    save(db, "a", notes="banana")
    imported(db, page("a", notes="ban"))
    assert stored(db, "a").notes == "banana\n\nban"


def test_an_import_never_reverses_an_edit(db):
    def original():
        return page(
            "a",
            title="Theirs",
            description="Summary",
            notes="Keep\n\nDrop",
            tags=["keep", "drop"],
            folders=[("Keep",), ("Drop",)],
            unread=True,
            archived=True,
        )

    imported(db, original())
    edited = replace(page("a"), id=1, notes="Keep, reworded", tags=["keep"], folders=[("Keep",)])
    edited = bookmarks.replace(db, edited)
    plan, _ = imported(db, original())
    assert (plan.unchanged, everything(db)) == (1, [edited])

    imported(db, page("a", notes="Unseen", tags=["unseen"]))
    merged = stored(db, "a")
    assert (merged.notes, merged.tags) == ("Keep, reworded\n\nUnseen", ["keep", "unseen"])


def test_a_deleted_bookmark_stays_deleted_until_the_person_saves_it(db):
    bookmarks.delete(db, save(db, "a").id)
    plan, _ = imported(db, page("b"), page("a?utm_source=x"))
    assert (plan.deleted, stored(db, "a")) == ([1], None)
    save(db, "a")
    imported(db, page("a", title="Welcome back"))
    assert stored(db, "a").title == "Welcome back"


def test_a_corrected_address_does_not_come_back_as_a_second_bookmark(db):
    bookmarks.replace(db, replace(save(db, "old"), url=page("new").url))
    imported(db, page("old"))
    assert len(everything(db)) == 1


def test_imports_follow_a_chain_of_renames(db):
    save(db, "a", tags=["js", "junk", "doomed"])
    tidying.merge(db, ["js"], "ecmascript")
    tidying.merge(db, ["ecmascript"], "JavaScript")
    tidying.merge(db, ["junk"], "doomed")
    tidying.delete(db, ["doomed"])
    imported(db, page("b", tags=["JS", "junk", "other"]))
    assert stored(db, "b").tags == ["JavaScript", "other"]


def test_a_removed_tag_does_not_return_under_a_later_name(db):
    imported(db, page("a", tags=["js"]), page("b", tags=["js"]))
    bookmarks.replace(db, replace(stored(db, "a"), tags=[]))
    tidying.merge(db, ["js"], "javascript")
    assert imported(db, page("a", tags=["js"]))[0].unchanged == 1


def test_using_an_old_name_again_does_not_put_it_back_where_it_was_renamed(db):
    save(db, "a", tags=["js"])
    tidying.merge(db, ["js"], "javascript")
    save(db, "b", tags=["js"])
    imported(db, page("a", tags=["js"]), page("c", tags=["js"]))
    assert (stored(db, "a").tags, stored(db, "c").tags) == (["javascript"], ["js"])
