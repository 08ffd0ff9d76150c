"""What a server has learned step by step equals what a new one reads from the database."""

import random

import pytest

from folktag.suggest.question import RANKERS
from support.history import TOPICS, contents, made_up_post
from support.server import running_server

FOLDERS = [[], [["Work"]], [["Work", "Reading"]], [["Home"], ["Work"]]]


def change_something(server, chance):
    post = made_up_post(chance, chance.randrange(40))
    listed = server.call("GET", f"/api/bookmarks/?limit=5&offset={chance.randrange(100)}")
    ids = [bookmark["id"] for bookmark in listed["results"]]
    one = f"/api/bookmarks/{ids[0] if ids else 1}/"
    tag, other = chance.sample([*TOPICS, "PYTHON", "cooking", "Machine-Learning", "soup"], 2)
    undoable = [b["id"] for b in server.call("GET", "/api/batches/")["results"] if not b["undone"]]
    save = {**post, "tag_names": post["tags"], "folders": chance.choice(FOLDERS)}
    action = chance.choice(["tag", "untag", "archive", "unarchive", "delete"])
    method, path, body = chance.choice(
        [
            ("POST", "/api/bookmarks/", save),
            ("POST", "/api/bookmarks/", {**save, "date_added": post["time"]}),
            ("PUT", one, save),
            ("PATCH", one, {"title": post["title"]}),
            ("PATCH", one, {"tag_names": [tag]}),
            ("DELETE", one, None),
            ("POST", "/api/bookmarks/bulk/", {"action": action, "ids": ids, "tags": [tag]}),
            ("POST", "/api/tags/merge/", {"sources": [tag], "target": other}),
            ("POST", "/api/tags/delete/", {"names": [post["tags"][-1]]}),
            ("POST", "/api/tags/dismiss/", {"name": tag, "dismissed": chance.random() < 0.3}),
            ("POST", "/api/autotag/", {"items": [{"id": each, "tags": [tag]} for each in ids]}),
            # The oldest change is the import of the whole history.
            ("POST", f"/api/batches/{chance.choice(undoable[:-1] or [0])}/undo/", None),
        ]
    )
    status, answer = server.request(method, path, body)
    assert status < 500, (path, answer, server.log)
    server.call("POST", "/api/suggest/", {**post, "ranker": chance.choice([None, *RANKERS])})
    return status < 300


def answers(server):
    chance = random.Random(0)
    for number in range(12):
        post = made_up_post(chance, number)
        question = {**post, "tags": post["tags"][: number % 2], "at": "2100-01-01T00:00:00Z"}
        for ranker in (None, *RANKERS):
            asked = {**question, "ranker": ranker, "folders": True}
            answer = server.call("POST", "/api/suggest/", asked)
            yield from answer["suggestions"] + answer["folders"]


@pytest.mark.parametrize("seed", range(3))
def test_a_live_server_suggests_what_a_restarted_one_does(home, history, seed):
    chance = random.Random(seed)
    with running_server(home) as server:
        assert sum(change_something(server, chance) for _ in range(100)) > 60
        live = list(answers(server))
        server.stop()
        server.start()
        restarted = list(answers(server))
    assert len(live) > 200
    assert live == [
        {**found, "score": pytest.approx(found["score"], abs=1e-3)} for found in restarted
    ]
    assert contents(home) != history
