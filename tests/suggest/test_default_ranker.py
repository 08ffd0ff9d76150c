from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folktag.core.stopwords import STOP_WORDS
from folktag.core.tags import match_key
from folktag.lexicon.build import build_from_posts
from folktag.lexicon.posts import Post
from folktag.suggest.rankers import suggest_folders
from support.ranking import (
    EVERYDAY,
    WEIGHTS,
    ask,
    history,
    knowing,
    question,
    real_model,
    tags_for,
)

everyday = knowing(history(EVERYDAY))


def test_a_newcomer_gets_ten_tags_and_no_stop_words():
    shown = ask(knowing([]), "How to learn the Python language in a week | Example.com")

    assert len(shown) == 10
    assert shown[0].tag == "python"
    assert all(s.new for s in shown)
    assert not {s.tag for s in shown} & (STOP_WORDS | {"example.com"})


def test_tags_of_similar_bookmarks_come_first_with_a_true_reason():
    shown = ask(everyday, "Sourdough rye bread")

    assert {s.tag for s in shown[:2]} == {"baking", "recipe"}
    assert not shown[0].new
    assert shown[0].reason == "often for “bread”"
    assert {s.reason for s in shown if s.tag == "bread"} <= {"in the title"}


def test_similar_bookmarks_are_counted_in_the_reason():
    shown = ask(knowing(history(EVERYDAY), embedder=real_model()), "Baking a loaf of bread")
    assert [s.reason for s in shown if s.tag == "recipe"] == ["on 3 similar bookmarks"]


def test_other_peoples_tags_for_the_page_count(tmp_path):
    posts = [Post(user, "https://new.example/", "", ["origami"]) for user in "abc"]
    build_from_posts(posts, tmp_path / "crowd.folktag", name="crowd")
    shown = ask(knowing(history(EVERYDAY), [tmp_path / "crowd.folktag"]), "Home")
    assert ("origami", "others gave it to this page") in [(s.tag, s.reason) for s in shown[:2]]


def test_embeddings_find_tags_with_no_word_in_common():
    knowledge = knowing(history(EVERYDAY), embedder=real_model())
    assert tags_for(knowledge, "Backpropagation and perceptrons")[0] == "MachineLearning"


def test_the_persons_spelling_takes_one_place():
    tags = tags_for(everyday, "Machine learning and machine-learning recipes")

    assert [tag for tag in tags if match_key(tag) == "machinelearning"] == ["MachineLearning"]
    assert [tag for tag in tags if tag.startswith("recipe")] == ["recipe"]


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ("web design", "machine learning"),
        ("web_design", "machine_learning"),
        ("WebDesign", "MachineLearning"),
        ("web-design", "machine-learning"),
    ],
)
def test_a_new_tag_is_written_in_the_persons_style(own, expected):
    assert expected in tags_for(knowing(history([("Grids", own)])), "Machine Learning")


def test_c_and_its_relatives_are_three_tags():
    knowledge = knowing(history([("One", "C"), ("Two", "C++"), ("Three", "C#")] * 2))
    assert [tags_for(knowledge, f"Generics in {c}")[0] for c in ("c++", "c#")] == ["C++", "C#"]


def test_a_pick_is_not_repeated_and_raises_its_companions():
    before = {s.tag: s.score for s in ask(everyday, "Some notes")}
    after = ask(everyday, "Some notes", tags=("HIKING",))

    assert "hiking" not in [s.tag for s in after]
    assert (after[0].tag, after[0].reason) == ("travel", "often with HIKING")
    assert after[0].score > before["travel"]


def test_a_pick_that_is_far_from_the_page_still_brings_its_companion():
    knowledge = knowing(history([("Garden tools", "zig", "zag")] * 8 + EVERYDAY))
    assert "zag" in tags_for(knowledge, "Flask and Django", tags=("Python", "zig"))[:4]


@pytest.mark.parametrize(
    ("title", "tag"),
    [
        ("如何入门机器学习的三个建议", "机器学习"),
        ("京都の紅葉ガイド", "紅葉"),
        ("Une creme vite faite", "crème"),
        ("Борщ: простой рецепт", "рецепт"),
    ],
)
def test_other_scripts_and_accents(title, tag):
    posts = [("x", "机器学习"), ("y", "紅葉"), ("z", "crème"), ("w", "рецепт"), *EVERYDAY]
    assert tag in tags_for(knowing(history(posts)), title)[:3]


def test_markers_and_bulk_accepted_tags_do_not_teach():
    bookmarks = history([("Rye bread", "baking", "system:unfiled", "for:ann", "qq")] * 5)
    knowledge = knowing([replace(b, auto_tags=["qq"]) for b in bookmarks])

    assert not {"system:unfiled", "for:ann", "qq"} & set(tags_for(knowledge, "Rye bread"))
    assert [s.new for s in ask(knowledge, "All about QQ") if s.tag == "qq"] == [False]


@pytest.mark.parametrize("ranker", [None, "lipczak", "ranksvm"])
def test_blocked_tags_are_not_suggested_from_any_source(ranker):
    knowledge = knowing(history(EVERYDAY))
    assert {"Python", "docker"} <= set(tags_for(knowledge, "Python docker", ranker))
    knowledge.block({"python": None, "docker": None})
    assert not {"Python", "docker"} & set(tags_for(knowledge, "Python docker", ranker))


def test_a_merged_away_word_brings_the_tag_it_became():
    knowledge = knowing(history(EVERYDAY))
    knowledge.block({"ml": "MachineLearning", "machine-learning": "MachineLearning"})
    assert "MachineLearning" in tags_for(knowledge, "ML")[:2]


def filed(*folders_of_posts):
    posts = history([(title,) for title, _ in folders_of_posts])
    return [
        replace(b, folders=[("Bookmarks bar", *path.split("/"))])
        for b, (_, path) in zip(posts, folders_of_posts, strict=True)
    ]


FILED = filed(
    ("Rye bread", "Kitchen/Ideas"),
    ("Flask views", "Work/Ideas"),
    ("Night trains", "Trips"),
    ("Sourdough bread", "Kitchen/Ideas"),
    ("Flask blueprints", "Work/Ideas"),
    ("Trains of Japan", "Trips"),
)


def test_folder_names_serve_someone_without_tags():
    tags = tags_for(knowing(FILED), "Slow trains")

    assert tags[0] == "Trips"
    assert "Bookmarks bar" not in tags


def test_folders_with_one_name_are_told_apart():
    def best(title):
        return suggest_folders(question(title), knowing(FILED), WEIGHTS)[0].folder

    assert best("Sourdough rye bread") == ("Bookmarks bar", "Kitchen", "Ideas")
    assert best("Flask views and blueprints") == ("Bookmarks bar", "Work", "Ideas")
    assert suggest_folders(question("Bread"), everyday, WEIGHTS) == []


@given(st.text(max_size=60), st.text(max_size=60), st.lists(st.text(max_size=8), max_size=3))
def test_any_page_gets_ten_distinct_tags_best_first(title, address, picked):
    shown = ask(everyday, title, url=f"https://{address}", tags=tuple(picked), description=title)
    keys = [match_key(s.tag) for s in shown]
    scores = [s.score for s in shown]

    assert len(set(keys) - set(map(match_key, picked))) == 10
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= s.score <= 1 and s.reason for s in shown)
