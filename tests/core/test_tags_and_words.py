import pytest

from folktag.core.folders import own_names
from folktag.core.tags import distinct_tags, is_marker, match_key
from folktag.core.words import words


def test_case_and_unicode_form_do_not_make_a_new_tag():
    tags = ["FreeBSD", "freebsd", "Über", "u\u0308ber", " C ", "C++", "c#", ""]
    assert distinct_tags(tags) == ["FreeBSD", "Über", "C", "C++", "c#"]


def test_matching_ignores_separators_but_not_a_final_sign():
    assert match_key("machine-learning") == match_key("MachineLearning") == "machinelearning"
    assert [match_key(tag) for tag in ("C", "C++", "C#", "#c")] == ["c", "c++", "c#", "c"]
    assert match_key("🍁") == "🍁"
    assert match_key("किताब") == "किताब"


def test_service_markers():
    assert all(map(is_marker, ["system:unfiled", "for:ann", "via:bob", "IFTTT", "no_tag"]))
    assert not any(map(is_marker, ["system", "license:bsd", "forum"]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Node.js vs. C++/C#: Google's take", ["Node.js", "vs", "C++", "C#", "Google", "take"]),
        ("L’été à Montréal", ["été", "à", "Montréal"]),
        ("京都の紅葉ガイド", ["京都", "紅葉", "ガイド"]),
        ("机器学习with Python", ["机器", "器学", "学习", "with", "Python"]),
        ("हिन्दी किताब", ["हिन्दी", "किताब"]),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


def test_browser_roots_are_not_the_persons_folders():
    assert own_names(("Bookmarks bar", "Food", "Menu")) == ("Food", "Menu")
    assert own_names(("Other Bookmarks",)) == ()
