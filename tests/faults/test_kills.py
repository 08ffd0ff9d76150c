"""`kill -9` at random moments. FOLKTAG_KILLS=200 makes a long run; -s shows where they fell."""

import itertools
import os
import random
import shutil
import sqlite3
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

import pytest

from folktag.lexicon import installed
from folktag.store import backups
from folktag.store.database import is_intact
from support.history import contents, made_up_post, write_posts
from support.server import COMMAND, environment, folktag, running_server, wait_until

ROUNDS = int(os.environ.get("FOLKTAG_KILLS", "15")) // 5
SIZE = 4000


def test_no_acknowledged_save_is_lost(home):
    chance = random.Random(1)
    sent, acknowledged, numbers = {}, set(), itertools.count()

    def keep_saving(server):
        with suppress(OSError, HTTPException):
            for _ in range(100_000):
                post = made_up_post(random.Random(number := next(numbers)), number)
                sent[post["url"]] = (post["title"], post["tags"])
                server.call("POST", "/api/bookmarks/", {**post, "tag_names": post["tags"]})
                acknowledged.add(post["url"])

    with running_server(home) as server, ThreadPoolExecutor() as pool:
        for _ in range(ROUNDS):
            clients = [pool.submit(keep_saving, server) for _ in range(3)]
            wait_until(lambda earlier=frozenset(acknowledged): acknowledged > earlier)
            time.sleep(chance.uniform(0, 0.3))
            server.stop(kill=True)
            for client in clients:
                client.result()
            server.start()
            stored = contents(home)
            assert acknowledged <= stored.keys()
            assert stored == {url: sent[url] for url in stored}
    print(f"{len(acknowledged)} saves acknowledged, {len(stored)} stored")


def state(home):
    assert installed.problems(home) == []
    for backup in backups.listed(home):
        with closing(sqlite3.connect(backup.path)) as db:
            assert is_intact(db)
    return contents(home), [(each.name, each.posts) for each in installed.summaries(home)]


def start_writing(home, arguments):
    """Starts a command and waits until it touches the data folder, since no harm comes before."""
    untouched = set(home.rglob("*"))
    process = subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        env=environment(home, TMPDIR=str(home.parent)),
        stdout=subprocess.DEVNULL,
    )

    def has_begun():
        with suppress(FileNotFoundError):
            return process.poll() is not None or set(home.rglob("*")) != untouched

    wait_until(has_begun)
    return process


def an_import(home, folder):
    return ["import", write_posts(folder / "more.jsonl", SIZE)]


def a_merge(home, folder):
    return ["tags", "merge", "python", "travel", "databases", "--into", "Cooking"]


def a_sync(home, folder):
    folktag(home, "lexicon", "sync", write_posts(folder / "team.jsonl", 500, people=20))
    return ["lexicon", "sync", write_posts(folder / "team.jsonl", SIZE, people=20)]


def a_restore(home, folder):
    folktag(home, "backup", folder / "backup.db")
    folktag(home, *a_merge(home, folder))
    return ["restore", folder / "backup.db"]


@pytest.mark.parametrize("prepare", [an_import, a_merge, a_sync, a_restore])
def test_a_killed_command_did_all_or_nothing(home, tmp_path, prepare):
    folktag(home, "import", write_posts(tmp_path / "history.jsonl", SIZE))
    arguments = prepare(home, tmp_path)
    before, copy = state(home), tmp_path / "copy"

    def start_on_a_copy():
        shutil.rmtree(copy, ignore_errors=True)
        return start_writing(shutil.copytree(home, copy), arguments)

    with start_on_a_copy() as process:
        began = time.monotonic()
        assert process.wait() == 0
    duration, after = time.monotonic() - began, state(copy)
    assert after != before

    chance, outcomes = random.Random(2), Counter()
    while outcomes["all"] + outcomes["none"] < ROUNDS:
        assert outcomes["too late"] < 20 + ROUNDS
        with start_on_a_copy() as process:
            # Most kills fall late, where the command commits.
            time.sleep(duration * chance.random() ** 0.5)
            process.kill()
        found = state(copy)
        assert found in (before, after)
        outcomes["too late" if not process.returncode else "all" if found == after else "none"] += 1
        # The machine's load changes, so the estimate follows where the kills fall.
        duration *= 1.04 if process.returncode else 0.75
        if found == before:
            folktag(copy, *arguments)
            assert state(copy) == after
    print(prepare.__name__, dict(outcomes))
