"""Algorithm 1 against arithmetic done by hand from the paper."""

import pytest

from folktag.lexicon.entries import Counts, TagEntry, WordEntry
from folktag.suggest import lipczak
from support.ranking import ask, history, knowing

POSTS = [
    ("Python web", "python", "web"),
    ("Python tips", "python", "code"),
    ("Snake care", "pets"),
    ("Web design", "web", "css"),
]


class OtherPeople:
    def __init__(self, words=None, tags=None):
        self.word, self.tag = (words or {}).get, (tags or {}).get


def steps(words, posts, community=None):
    personomy = knowing(history(posts), lexicons=()).personomy
    return lipczak.recommend(words, personomy, community or OtherPeople())


def test_every_step_on_a_small_folksonomy():
    found = steps(["python", "news"], POSTS)

    assert found.title == {"python": 0.1, "news": 0.1}
    # Both lexicons give python 2/2, web 1/2 and code 1/2; times 0.1; summed as probabilities.
    assert found.related == pytest.approx({"python": 0.19, "web": 0.0975, "code": 0.0975})
    python = 1 - (1 - 0.19 * 1) * (1 - 0.0975 / 2) * (1 - 0.0975 * 1)
    web = code = 1 - (1 - 0.19 / 2) * (1 - 0.0975 * 1)
    css = 0.0975 / 2
    assert found.filtered == pytest.approx({"python": python, "web": web, "code": code, "css": css})
    total = python + web + code + css
    shown = ask(knowing(history(POSTS), lexicons=()), "Python news", "lipczak")
    assert {s.tag: s.score for s in shown} == pytest.approx(
        {
            "python": 1 - (1 - 0.5) * (1 - python / total),
            "news": 0.5,
            "web": web / total,
            "code": code / total,
            "css": css / total,
        }
    )
    assert [s.tag for s in shown[:2]] == ["python", "news"]


@pytest.mark.parametrize(("occurrences", "prior"), [(99, 0.1), (100, 0.3)])
def test_the_prior_is_counted_from_100_occurrences(occurrences, prior):
    posts = [("Rust", "rust" if n < 30 else "other") for n in range(occurrences)]
    assert steps(["rust"], posts).title["rust"] == pytest.approx(prior)


def test_own_posts_count_into_the_community_lexicons():
    others = OtherPeople(
        words={"python": WordEntry(48, Counts(98, {"python": 48, "snake": 10, "web": 4}))},
        tags={"python": TagEntry("python", 5, 8, Counts(8, {"python": 8, "snake": 2}))},
    )
    found = steps(["python"], POSTS, others)

    assert found.title["python"] == pytest.approx((48 + 2) / (98 + 2))
    assert found.related["web"] == pytest.approx(1 - (1 - 0.5 * 1 / 10) * (1 - 0.5 * 5 / 100))
    assert found.related["snake"] == pytest.approx(1 - (1 - 0.5 * 2 / 10) * (1 - 0.5 * 10 / 100))
    assert "snake" not in found.filtered


def test_a_lexicon_gives_twenty_tags_and_the_personomy_ten():
    posts = [("Word", *(f"t{n}" for n in range(count))) for count in range(1, 31)]
    found = steps(["word"], posts)

    assert set(found.related) == {f"t{n}" for n in range(20)}
    assert set(found.filtered) == {f"t{n}" for n in range(10)}


def test_a_newcomer_gets_only_title_words():
    shown = ask(knowing([], lexicons=()), "The Rust book", "lipczak")
    assert [(s.tag, s.new) for s in shown] == [("the", True), ("rust", True), ("book", True)]
