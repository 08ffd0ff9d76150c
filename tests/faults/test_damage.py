"""Damaged files get a clear message, and the bookmarks survive."""

import random

import pytest

from folktag.engine import model
from folktag.engine.vectors import vectors_path
from folktag.lexicon import installed
from folktag.store.database import path_in
from folktag.suggest.weights import weights_path
from support.history import contents, write_posts
from support.server import folktag, running_server

PAGE = {"url": "https://site1.example/new", "title": "Sourdough bread"}


def overwritten(content):
    return random.Random(0).randbytes(len(content))


def cut_short(content):
    return content[: len(content) // 2]


def rotten_inside(content):
    """The first pages are whole, so the file opens and the damage shows later."""
    start = len(content) // 8192 * 4096
    return content[:start] + overwritten(content[start:])


DAMAGES = pytest.mark.parametrize("damage", [overwritten, cut_short, rotten_inside])


def spoil(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    return path.read_bytes()


def doctor(home, **env):
    return folktag(home, "doctor", "--port", 0, check=False, env=env).stdout


def still_suggests(server):
    answer = server.call("POST", "/api/suggest/", PAGE)
    assert "Traceback" not in server.log
    return "Cooking" in [found["tag"] for found in answer["suggestions"]]


@DAMAGES
def test_a_damaged_database_is_left_alone_until_restored(home, history, damage):
    backup = folktag(home, "backup").stdout.strip()
    spoiled = spoil(path_in(home), damage)
    for arguments in (["export"], ["search", "example"], ["suggest", "x:", "--title", "Soup"]):
        done = folktag(home, *arguments, check=False)
        assert done.returncode == 1
        assert "folktag restore" in done.stderr
    assert "folktag restore" in doctor(home)
    assert path_in(home).read_bytes() == spoiled
    folktag(home, "restore", backup)
    assert contents(home) == history


@DAMAGES
def test_the_server_does_not_start_on_a_damaged_database(home, history, damage):
    spoiled = spoil(path_in(home), damage)
    assert "folktag restore" in folktag(home, "serve", "--port", 0, check=False).stderr
    assert path_in(home).read_bytes() == spoiled


@DAMAGES
def test_a_damaged_lexicon_is_passed_over_until_synced(home, history, tmp_path, damage):
    folktag(home, "lexicon", "sync", write_posts(tmp_path / "team.jsonl", 2000, people=20))
    spoil(installed.active_paths(home)[-1], damage)
    with running_server(home) as server:
        assert still_suggests(server)
    assert "folktag lexicon sync team" in doctor(home)
    folktag(home, "lexicon", "sync", "team")
    assert installed.problems(home) == []
    assert contents(home) == history


def test_a_damaged_model_is_reported_and_done_without(home, history, tmp_path):
    folktag(home, "settings", "download_model", "false")
    for name in model.DIGESTS:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(b"not a model")
    with running_server(home, {"FOLKTAG_MODEL": str(tmp_path)}) as server:
        assert still_suggests(server)
        assert server.call("GET", "/api/status/")["model"]["state"] == "failed"
        assert "model is damaged" in server.log
    assert "model is damaged" in doctor(home, FOLKTAG_MODEL=str(tmp_path))
    assert contents(home) == history


def test_a_damaged_vector_store_is_replaced(home, history, tmp_path):
    folktag(home, "settings", "download_model", "false")
    vectors_path(home).write_bytes(overwritten(bytes(20_000)))
    assert "vector store is damaged" in doctor(home)
    with running_server(home, {"FOLKTAG_MODEL": str(tmp_path)}) as server:
        assert still_suggests(server)
        assert "vector store was damaged" in server.log
    assert "vector store" not in doctor(home)
    assert contents(home) == history


@DAMAGES
def test_damaged_weights_are_named(home, tmp_path, damage):
    weights = tmp_path / "weights.npz"
    weights.write_bytes(damage(weights_path().read_bytes()))
    arguments = ["suggest", PAGE["url"], "--title", PAGE["title"]]
    done = folktag(home, *arguments, check=False, env={"FOLKTAG_WEIGHTS": str(weights)})
    assert done.returncode == 1
    assert str(weights) in done.stderr
