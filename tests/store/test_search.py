from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.store import query, search
from folktag.store.database import connect
from support.store import found, imported, page, save

YEAR_2020 = 1_577_836_800


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    with closing(connect(tmp_path_factory.mktemp("library"))) as db:
        imported(
            db,
            Bookmark(
                "https://docs.python.org/py",
                "Python packaging guide",
                tags=["python", "machine learning"],
                folders=[("Bar", "Dev", "Python")],
                added=YEAR_2020,
            ),
            Bookmark(
                "https://www.not-python.org/cpp",
                "Modern C++ in practice",
                notes="A guide to read twice 🔥",
                tags=["c++", "hello(world)"],
                folders=[("Bar", "Dev")],
                added=YEAR_2020 - 1,
                unread=True,
            ),
            page("cs", title="C# tour", tags=["C#", 'say "hi"'], folders=[("Old", "Bar", "Dev")]),
            page("cafe", title="Crème brûlée, Straße, Łódź", folders=[("Food/Drink",)], added=5),
            page("tokyo", title="東京タワーのガイド", description="한국어를 배우다", tags=["旅行"]),
            page("%D0%BC%D0%B8%D1%80/ru", title="Привет हिन्दी", tags=["Über"]),
            page("old", title="Python 1.5", archived=True, tags=["python"]),
        )
        yield db


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "py cpp cs cafe tokyo ru"),
        ("PACK", "py"),
        ("ackaging", ""),
        ("guide", "py cpp"),
        ("guide twice", "cpp"),
        ("guide - twice", "cpp"),
        ('"packaging guide"', "py"),
        ('"guide packaging"', ""),
        ('"packaging gui"', ""),
        ('"packaging gui', "py"),
        ("docs.python.org", "py"),
        ("https://docs.python.org/py", "py"),
        ("learning", "py"),
        ("c++", "cpp"),
        ("c#", "cs"),
        ("hello(world)", "cpp"),
        ("🔥", "cpp"),
        ("creme brulee strasse lodz", "cafe"),
        ("CRÈME", "cafe"),
        ("ｃｒｅｍｅ", "cafe"),
        ("uber", "ru"),
        ("прив мир", "ru"),
        ("हिन्", "ru"),
        ("東京", "tokyo"),
        ("京", "tokyo"),
        ("京東", ""),
        ("タワー", "tokyo"),
        ("ｶﾞｲﾄﾞ", "tokyo"),
        ("국어", "tokyo"),
        ("#PYTHON", "py"),
        ("#pyth", ""),
        ("#c", ""),
        ("#c++", "cpp"),
        ("#c#", "cs"),
        ("#über", "ru"),
        ("#旅行", "tokyo"),
        ("#hello(world)", "cpp"),
        ("(#hello(world) or #c#)", "cpp cs"),
        ('#"machine learning"', "py"),
        (r'#"say \"hi\""', "cs"),
        ("!untagged", "cafe"),
        ("!unread", "cpp"),
        ("site:python.org", "py"),
        ("site:https://www.not-python.org/", "cpp"),
        ("site:python.or", ""),
        ('folder:"Bar/Dev"', "py cpp"),
        ("folder:dev", "py cpp cs"),
        ("folder:bar/python", ""),
        ('folder:"Food/Drink"', "cafe"),
        ("before:2020", "cpp cafe"),
        ("after:2020-01-01", "py"),
        ("after:2019-12 before:2020", "cpp"),
        ("not before:2020", "py cs tokyo ru"),
        ("tour or guide and twice", "cs cpp"),
        ("(tour OR guide) AND twice", "cpp"),
        ("guide not #python", "cpp"),
        ("not(guide or tour) not !untagged", "tokyo ru"),
        ("tour or not site:example.org", "cs py cpp"),
        ("not not tour", "cs"),
        ('"or"', ""),
        ("notes or", ""),
        ("(tour or", "cs"),
        (") tour # site: before:20 not", "cs"),
    ],
)
def test_a_query_finds_what_it_says(library, text, expected):
    assert sorted(found(library, text)) == sorted(expected.split())


def test_the_archive_is_searched_apart(library):
    assert found(library, "python", archived=True) == ["old"]


@pytest.mark.parametrize("text", ["", "not nothing"])
def test_results_are_ordered_and_counted_on_every_page(library, text):
    assert found(library, text) == ["py", "cpp", "cafe", "ru", "tokyo", "cs"]
    assert found(library, text, sort="added_asc", limit=2, offset=3) == ["cafe", "cpp"]
    for window in ({"limit": 2}, {"limit": 0}, {"offset": 5}, {"offset": 50}):
        assert search.search(library, text, **window).count == 6


@pytest.mark.parametrize("text", ["", "example"])
def test_titles_are_ordered_without_regard_to_case(db, text):
    for title in ("b", "C", "A"):
        save(db, title, title=title)
    assert found(db, text, sort="title_asc") == ["A", "b", "C"]


def test_facets_describe_the_matches(library):
    facets = search.facets(library, "guide or creme")
    assert dict(facets.tags) == {"python": 1, "machine learning": 1, "c++": 1, "hello(world)": 1}
    assert facets.folders == [
        (("Bar", "Dev"), 1),
        (("Bar", "Dev", "Python"), 1),
        (("Food/Drink",), 1),
    ]
    assert facets.untagged == search.facets(library, "creme").untagged == 1
    assert search.facets(library, "nothing") == search.Facets([], [], 0)


PIECES = [*"()\"\\#!*^:-+{}' \0", " or ", " and ", " not ", "site:", "folder:", "before:", "NEAR"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*PIECES, "0000", "guide", "\udc80"]) | st.text(max_size=3)))
def test_no_query_is_an_error(library, pieces):
    try:
        results = search.search(library, "".join(pieces))
    except FolktagError as refusal:
        assert "parentheses" in str(refusal)
    else:
        assert results.count == len(results.bookmarks)


@pytest.mark.parametrize("term", ["a", "not a", "before:2020", "🔥"])
def test_the_most_involved_query_allowed_is_answered(library, term):
    nested = f"{term} or b not (" * query.DEEPEST + f"{term} or c " * 40
    assert search.search(library, nested).count == len(search.matching_ids(library, nested))
    nested = nested.replace("not (", "(")
    assert search.search(library, nested).count == len(search.matching_ids(library, nested))


@pytest.mark.parametrize("text", ["a" * 4001, "a " * 101, "(" * 9 + "a"])
def test_a_query_past_a_limit_is_refused(library, text):
    with pytest.raises(FolktagError, match="The query"):
        search.search(library, text)


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def test_any_tag_title_or_folder_finds_its_bookmark(db):
    @given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=12))
    def check(text):
        saved = save(db, text.encode().hex(), title=text, tags=[text], folders=[(text,)])
        for field in ("", "#", "folder:"):
            assert saved in search.search(db, field + quoted(text), limit=1000).bookmarks

    check()
