import numpy as np
import pytest

from folktag.evaluation.fitting import fit_ranking_svm
from folktag.lexicon.build import build_from_posts
from folktag.lexicon.posts import Post
from folktag.suggest import ranksvm
from support.ranking import history, knowing, question, tags_for

KNOWN = "https://known.example/"
POSTS = [
    ("Sourdough starter feeding schedule", "baking"),
    ("Night trains across Europe by sleeper, with a sourdough picnic", "travel"),
    ("Flask quickstart", "python"),
    ("Type hints", "python"),
]


@pytest.fixture
def lexicon(tmp_path):
    posts = [Post(user, KNOWN, "A page", ["crowd"]) for user in "abc"]
    build_from_posts(posts, tmp_path / "crowd.folktag", name="crowd")
    return tmp_path / "crowd.folktag"


@pytest.mark.parametrize(
    ("posts", "url", "category", "more"),
    [
        (POSTS, KNOWN, "EUER", ["crowd"]),
        (POSTS, "https://s3.example", "EUER", ["python"]),
        (POSTS, "https://new.example/", "EUNR", ["baking"]),
        ([], KNOWN, "NUER", ["crowd"]),
        ([], "https://new.example/", "NUNR", []),
    ],
)
def test_each_category_has_its_own_candidates(lexicon, posts, url, category, more):
    knowledge = knowing(history(posts), [lexicon])
    asked = question("The {S}ourdough starter: a feeding", url)
    group = ranksvm.group_of(asked, knowledge.personomy, knowledge.commons.community)

    assert ranksvm.CATEGORIES[group.category] == category
    assert group.keys == ["sourdough", "starter", "feeding", *more]


def test_a_word_used_as_a_tag_before_comes_first():
    assert tags_for(knowing(history(POSTS)), "Wonderful little python", "ranksvm")[0] == "python"


def test_half_of_the_candidates_and_five_at_most():
    assert [ranksvm.how_many(n) for n in (0, 1, 4, 8, 30)] == [0, 1, 2, 4, 5]


def test_the_svm_orders_pairs_that_can_be_ordered():
    differences = np.random.default_rng(0).normal(size=(300, 3))
    differences *= np.sign(differences @ [2, -1, 0])[:, None]
    assert np.mean(differences @ fit_ranking_svm(differences) > 0) > 0.98
