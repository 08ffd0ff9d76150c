from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.formats.entries import Skipped
from folktag.formats.export import FORMATS, encoded
from folktag.store import backups, batches, bookmarks, importing, tidying
from folktag.store.database import connect
from support.imports import import_into, netscape, stored

URL = "https://a.example/"


def counts(summary):
    return summary.added, summary.merged, summary.unchanged, len(summary.skipped)


def pages(count):
    return [Bookmark(f"{URL}{number}", tags=["a"], added=9) for number in range(count)]


def test_copies_of_one_url_become_one_bookmark_with_everything(db):
    file = netscape(
        '<DT><H3>A</H3><DL><DT><A HREF="https://a.example" ADD_DATE="20" TAGS="x,y">T</A>'
        "<DD>One</DL>"
        '<DT><H3>B</H3><DL><DT><A HREF="https://a.example/" ADD_DATE="10" TAGS="z">U</A>'
        "<DD>Two</DL>"
    )
    assert counts(import_into(db, file)) == (1, 1, 0, 0)
    assert stored(db) == [
        Bookmark(
            "https://a.example",
            "T",
            "One\n\nTwo",
            tags=["x", "y", "z"],
            folders=[("A",), ("B",)],
            added=10,
        )
    ]


def test_tags_that_differ_in_case_are_one_tag_and_long_ones_are_kept(db):
    import_into(db, f'url,tags\n{URL}1,"freebsd,Über"\n{URL}2,"FreeBSD,über,{"t" * 100}"\n')
    assert [bookmark.tags for bookmark in stored(db)] == [
        ["freebsd", "Über"],
        ["freebsd", "Über", "t" * 100],
    ]


def test_ids_follow_the_file_and_copies_merge_across_chunks(db, monkeypatch):
    monkeypatch.setattr(importing, "_CHUNK", 3)
    entries = [*reversed(pages(8)), Bookmark(f"{URL}7", tags=["b"])]
    assert counts(import_into(db, entries, dry_run=True)) == (8, 1, 0, 0)
    assert counts(import_into(db, entries)) == (8, 1, 0, 0)
    assert [bookmark.url[-1] for bookmark in stored(db)] == list("76543210")
    assert stored(db)[0].tags == ["a", "b"]


def test_a_dry_run_and_a_second_run_change_nothing(db, home):
    assert counts(import_into(db, pages(3), dry_run=True)) == (3, 0, 0, 0)
    assert (stored(db), backups.listed(home)) == ([], [])
    import_into(db, pages(3))
    before = stored(db)
    again = import_into(db, pages(3))
    assert (counts(again), again.batch, stored(db)) == ((0, 0, 3, 0), None, before)
    assert [backup.reason for backup in backups.listed(home)] == ["import"]


def test_edits_deletions_and_renames_outlast_a_second_import(db):
    import_into(db, pages(3))
    bookmarks.replace(db, replace(bookmarks.get(db, 1), title="Mine", tags=[]))
    bookmarks.delete(db, 2)
    tidying.merge(db, ["a"], "b")
    before = stored(db)
    summary = import_into(db, pages(3))
    assert stored(db) == before
    assert summary.skipped == [Skipped("entry 2", f"you deleted {URL}1 from Folktag")]


def test_folders_become_tags_without_the_browsers_roots(db):
    folders = [("Bookmarks bar", "Dev", "Web design"), ("Other Bookmarks",)]
    import_into(db, [Bookmark(URL, tags=["dev"], folders=folders)], folders_as_tags=True)
    assert (stored(db)[0].tags, stored(db)[0].folders) == (["dev", "Web design"], folders)


def test_undo_takes_back_the_last_import_and_keeps_later_edits(db):
    bookmarks.save(db, Bookmark(f"{URL}0", tags=["mine"]))
    import_into(db, pages(3))
    bookmarks.replace(db, replace(bookmarks.find(db, f"{URL}1"), notes="Keep"))
    batches.undo(db, importing.last_import(db).id)
    assert [(b.url[-1], b.tags, b.notes) for b in stored(db)] == [
        ("0", ["mine"], ""),
        ("1", ["a"], "Keep"),
    ]
    with pytest.raises(FolktagError, match="no import to undo"):
        importing.last_import(db)
    assert import_into(db, pages(3)).added == 1


def test_an_interrupted_import_leaves_nothing(db, monkeypatch):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    monkeypatch.setattr(importing, "_CHUNK", 2)
    with pytest.raises(KeyboardInterrupt):
        import_into(db, pages(5), report=interrupt)
    assert (stored(db), batches.recent(db)) == ([], [])


def test_a_save_between_planning_and_writing_gets_in_and_is_merged_with(db, home, monkeypatch):
    def save_meanwhile(*_):
        with closing(connect(home, patience=0)) as other:
            bookmarks.save(other, Bookmark(f"{URL}0", tags=["mine"]))

    monkeypatch.setattr(backups, "snapshot", save_meanwhile)
    assert counts(import_into(db, pages(2))) == (1, 1, 0, 0)
    assert stored(db)[0].tags == ["mine", "a"]


WORDS = st.sampled_from(["", "a", "A", "b c", "x,y", "one\n\ntwo", " =1"])
ENTRIES = st.builds(
    Bookmark,
    st.sampled_from([URL, URL[:-1], f"{URL}?utm_source=x", f"{URL}b", "javascript:1"]),
    WORDS,
    WORDS,
    WORDS,
    st.lists(WORDS, max_size=3),
    folders=st.lists(st.tuples(WORDS), max_size=2),
    added=st.none() | st.integers(0, 3),
    archived=st.booleans(),
)


@given(st.lists(ENTRIES, min_size=1, max_size=5), st.sampled_from(list(FORMATS)))
def test_importing_twice_or_through_an_export_gives_the_same(tmp_path_factory, entries, format_):
    with (
        closing(connect(tmp_path_factory.mktemp("first"))) as first,
        closing(connect(tmp_path_factory.mktemp("second"))) as second,
    ):
        assert sum(counts(import_into(first, [replace(entry) for entry in entries]))) == len(
            entries
        )
        assert counts(import_into(first, entries)) == (0, 0, len(entries), 0)
        export = b"".join(encoded(stored(first), format_))
        assert import_into(first, export).batch is None
        import_into(second, export)
        assert stored(second) == stored(first)
