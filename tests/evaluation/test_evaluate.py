import json
from dataclasses import replace

import pytest

from folktag.core.times import to_iso
from folktag.evaluation.examples import examples_of
from folktag.evaluation.metrics import Curve
from folktag.evaluation.replay import import_times, question_about, replay
from folktag.suggest import rankers
from support.ranking import EVERYDAY, WEIGHTS, history, knowing, model_folder, real_model
from support.server import folktag, running_server, wait_until

POSTS = history(EVERYDAY)


def replayed(posts, ranker=None, incremental=True, embedder=None):
    commons = knowing([], embedder=embedder).commons
    return [
        rankers.suggest(question_about(post), knowledge, WEIGHTS, ranker)
        for knowledge, post in replay(posts[:4], posts[4:], commons, incremental=incremental)
    ]


def write_dump(path, posts, user=lambda post: None):
    rows = (
        {"user": user(p), "url": p.url, "title": p.title, "tags": p.tags, "time": to_iso(p.added)}
        for p in posts
    )
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return str(path)


def test_f1_comes_from_mean_precision_and_mean_recall():
    curve = Curve()
    curve.add(["a", "x", "b"], {"a", "b", "c", "d"})
    curve.add([], {"a"})

    assert curve.at(1) == pytest.approx((1 / 2, 1 / 8, 1 / 5))
    assert curve.at(5) == pytest.approx((1 / 3, 1 / 4, 2 / 7))


@pytest.mark.parametrize("ranker", [None, "lipczak", "ranksvm"])
def test_no_ranker_sees_the_scored_post_or_a_later_one(ranker):
    secret = [*POSTS[:8], *(replace(post, tags=["secret", "bread"]) for post in POSTS[8:])]
    honest, changed = (replayed(posts, ranker, embedder=real_model()) for posts in (POSTS, secret))

    assert honest[:5] == changed[:5]
    assert honest[5:] != changed[5:]


def test_no_training_feature_sees_the_scored_post():
    marked = [replace(post, tags=[*post.tags, f"only{post.id}"]) for post in POSTS]
    examples = [e for e in examples_of(marked, (), real_model(), 0) if not e.candidates.picked]

    assert any(example.chosen.any() for example in examples)
    for example in examples:
        chosen = [k for k, c in zip(example.candidates.keys, example.chosen, strict=True) if c]
        assert not any(key.startswith("only") for key in chosen)


def test_the_fixed_split_learns_nothing_from_tested_posts():
    secret = [*POSTS[:4], *(replace(post, tags=["secret"]) for post in POSTS[4:])]
    assert replayed(POSTS, incremental=False) == replayed(secret, incremental=False)


def test_ties_are_imports_unless_times_are_to_the_day():
    def times(*seconds):
        return import_times([replace(POSTS[0], added=second) for second in seconds])

    assert times(5, 5, 9, None, None) == {5}
    assert times(86400, 86400, 172800) == set()
    assert times(*[day * 86400 + 500 for day in range(4)] * 2) == set()
    assert times(5, 5, *(day * 86400 + 500 for day in range(1, 30))) == {5}
    assert len(replayed([*POSTS[:10], *(replace(p, added=7) for p in POSTS[10:])])) == 6


def test_evaluation_and_the_server_give_the_same_suggestions(home, monkeypatch):
    monkeypatch.setenv("FOLKTAG_MODEL", str(model_folder()))
    served = []
    with running_server(home) as server:
        wait_until(lambda: server.call("GET", "/health")["ready"])
        for post in POSTS:
            page, time = {"url": post.url, "title": post.title}, to_iso(post.added)
            served.append(server.call("POST", "/api/suggest", page | {"at": time})["suggestions"])
            server.call(
                "POST", "/api/bookmarks/", page | {"tag_names": post.tags, "date_added": time}
            )

    expected = replayed(POSTS, embedder=real_model())
    assert [[(s["tag"], s["score"]) for s in answer] for answer in served[4:]] == [
        [(s.tag, s.score) for s in answer] for answer in expected
    ]


def test_the_command_scores_own_bookmarks_and_draws_the_plot(home, tmp_path):
    folktag(home, "import", write_dump(tmp_path / "mine.jsonl", POSTS))
    printed = folktag(home, "evaluate", "--last", "6", "--plot", str(tmp_path / "p.png")).stdout

    for part in ("Scored 6 posts", "ranksvm", "step 3: personomy", "EUNR", "Source of tags"):
        assert part in printed
    assert (tmp_path / "p.png").read_bytes().startswith(b"\x89PNG")


def test_a_dumps_training_posts_become_the_lexicon(home, tmp_path):
    shared = [replace(POSTS[0], tags=["crowdtag"], id=n) for n in range(3)]
    train = write_dump(tmp_path / "train.jsonl", shared, user=lambda post: f"u{post.id}")
    test = write_dump(tmp_path / "test.jsonl", shared[:1], user=lambda post: "newcomer")
    report = json.loads(folktag(home, "evaluate", train, "--test", test, "--json").stdout)

    assert list(report["categories"]) == ["NUER"]
    assert report["rankers"]["resource's most frequent"][0]["f1"] == 1
    assert report["rankers"]["user's most frequent"][9]["recall"] == 0
    assert report["rankers"]["folktag"][4]["recall"] == 1


def test_first_tags_as_folders_score_folder_suggestions(home, tmp_path):
    like_a_browser_root = history([*EVERYDAY, ("A list of links", "bookmarks")])
    dump = write_dump(tmp_path / "mine.jsonl", like_a_browser_root)
    done = folktag(home, "evaluate", dump, "--last", "3", "--first-tag-as-folder", "--json")
    assert json.loads(done.stdout)["rankers"]["folders"][4]["recall"] == 1


def test_too_few_bookmarks_are_an_error(home):
    done = folktag(home, "evaluate", check=False)
    assert done.returncode == 1
    assert "only 0 tagged bookmarks" in done.stderr
