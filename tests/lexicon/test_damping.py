import pytest

from folktag.lexicon.posts import Post

DAY = 86400


def posts(user, tag, count, time=lambda n: None):
    return [
        Post(user, f"https://a.example/{user}/{n}", "Java", [tag, "java"], time(n))
        for n in range(count)
    ]


def crowd(people, each):
    return [post for n in range(people) for post in posts(f"u{n}", "programming", each)]


@pytest.mark.parametrize(
    ("people", "each", "most"), [(35, 10, 0.06), (350, 1, 0.03), (5, 70, 0.34)]
)
def test_an_account_with_65_percent_of_the_posts_does_not_dominate(built, people, each, most):
    lexicon = built(crowd(people, each) + posts("prolific", "coffee", 650))
    for counts in (
        lexicon.word("java").related,
        lexicon.tag("java").related,
        lexicon.host("a.example"),
    ):
        assert counts.tags["programming"] == 350
        assert 0 < counts.tags["coffee"] / counts.support < most
    assert lexicon.popular(3) == ["java", "programming", "coffee"]


def test_a_bulk_import_counts_for_less_than_the_same_person_s_own_saves(built):
    imported = posts("u", "coffee", 1000, lambda n: DAY + 7)
    saved = posts("u", "programming", 200, lambda n: DAY + 100 + n)
    tags = built(imported + saved).word("java").related.tags
    assert (tags["programming"], tags["coffee"]) == (200, 100)


@pytest.mark.parametrize("time", [None, DAY, DAY + 7], ids=["undated", "one day", "one import"])
def test_one_person_alone_counts_in_full(built, time):
    assert built(posts("u", "coffee", 500, lambda n: time)).word("java").related.support == 500


def test_ties_of_dates_without_a_time_are_not_imports(built):
    dated = posts("u", "coffee", 100, lambda n: DAY) + posts("u", "programming", 1)
    assert built(dated).posts == 101


def test_people_who_post_alike_are_not_damped(built):
    assert built(crowd(18, 40)).posts == 720
