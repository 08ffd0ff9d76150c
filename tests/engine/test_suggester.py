import logging
import shutil
from contextlib import closing
from dataclasses import replace

import huggingface_hub
import pytest

from folktag.core.errors import FolktagError
from folktag.engine import follower, health, model
from folktag.engine.suggester import Suggester
from folktag.engine.vectors import vectors_path
from folktag.lexicon import installed
from folktag.store import bookmarks, settings, tidying
from folktag.store.database import connect
from folktag.suggest.meanings import Meanings
from support.ranking import EVERYDAY, history, model_folder, question
from support.server import wait_until


@pytest.fixture
def db(home):
    with closing(connect(home)) as db:
        for bookmark in history(EVERYDAY):
            bookmarks.save(db, replace(bookmark, id=0))
        yield db


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """Stands in for the hub, with an empty model folder. Lists the files that were asked for."""
    asked, source = [], model_folder()

    def download(repository, name, *, local_dir, **options):
        asked.append(name)
        (local_dir / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source / name, local_dir / name)

    monkeypatch.setenv("FOLKTAG_MODEL", str(tmp_path / "model"))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    return asked


def tags(suggester, title):
    return [suggestion.tag for suggestion in suggester.suggest(question(title))]


def started(home):
    suggester = Suggester(home)
    suggester.start()
    wait_until(lambda: suggester.ready)
    return closing(suggester)


def test_follows_another_connections_saves_edits_merges_and_deletions(home, db):
    with closing(Suggester(home)) as suggester:
        assert "zettel" not in tags(suggester, "Slip boxes")
        new = replace(history([("Slip boxes", "zettel")])[0], id=0, url="https://slip.example/")
        saved = bookmarks.save(db, new)
        assert "zettel" in tags(suggester, "Slip boxes")
        bookmarks.replace(db, replace(saved, tags=["kasten"]))
        assert {"zettel", "kasten"} & set(tags(suggester, "Slip boxes")) == {"kasten"}
        tidying.merge(db, ["kasten"], "karten")
        assert {"karten", "kasten"} & set(tags(suggester, "Slip boxes kasten")) == {"karten"}
        bookmarks.delete(db, saved.id)
        assert "karten" not in tags(suggester, "Slip boxes")


def test_a_large_change_is_learned_in_steps_and_later_edits_win(home, db, monkeypatch):
    monkeypatch.setattr(follower, "AT_ONCE", 5)
    monkeypatch.setattr(follower, "_STEP", 2)
    with closing(follower.Follower(home, Meanings())) as behind:
        behind.catch_up(in_steps=True)
        assert set(behind.knowledge.own_tags.usual) == {"python", "travel", "hiking"}
        assert not behind.is_current()
        bookmarks.replace(db, replace(bookmarks.get(db, 3), tags=["calculus"]))
        bookmarks.delete(db, 8)
        behind.catch_up(in_steps=True)
        assert "calculus" in behind.knowledge.own_tags.usual
        while not behind.is_current():
            behind.learn_more()

        assert len(behind.knowledge.personomy) == len(EVERYDAY) - 1
        assert not {"maths", "vegetarian"} & set(behind.knowledge.own_tags.usual)


def test_follows_the_lexicons(home):
    with closing(Suggester(home)) as suggester:
        assert len(tags(suggester, "Django")) == 10
        installed.set_enabled(home, "starter", False)
        assert set(tags(suggester, "Django")) == {"django", "new"}


def test_downloads_once_says_so_and_keeps_its_vectors(home, db, downloads, caplog, monkeypatch):
    caplog.set_level(logging.INFO, "folktag")
    with started(home) as suggester:
        first = suggester.suggest(question("Backpropagation and perceptrons"))
        assert suggester.status()["model"]["state"] == "ready"
    assert first[0].tag == "MachineLearning"
    assert "Downloading the embedding model" in caplog.text

    embedded, embed = [], model.MiniLM.embed
    monkeypatch.setattr(model.MiniLM, "embed", lambda m, t: embedded.append(t) or embed(m, t))
    with started(home) as suggester:
        assert embedded == []
        assert suggester.suggest(question("Backpropagation and perceptrons")) == first
    assert sorted(downloads) == sorted(model.DIGESTS)


def test_a_question_first_embeds_the_saves_still_pending(home, db, downloads):
    with started(home):
        pass
    with closing(Suggester(home)) as without_indexer:
        tags(without_indexer, "Anything")
        new = replace(history([("Feline nutrition", "zz")])[0], id=0, url="https://cat.example/")
        bookmarks.save(db, new)
        at_once = without_indexer.suggest(question("What to feed a cat"))
    with started(home) as indexed:
        assert indexed.suggest(question("What to feed a cat")) == at_once
    assert [s.reason for s in at_once if s.tag == "zz"] == ["on a similar bookmark"]


def test_a_setting_forbids_the_download_until_it_is_changed(home, db, downloads):
    settings.put(db, "download_model", False)
    with started(home) as suggester:
        assert downloads == []
        assert suggester.status()["model"]["state"] == "absent"
        assert tags(suggester, "Rye bread")[0] in ("baking", "recipe")
        settings.put(db, "download_model", True)
        suggester.notify()
        wait_until(lambda: suggester.status()["model"]["state"] == "ready")


@pytest.mark.parametrize("fault", ["wrong digest", "could not be downloaded"])
def test_a_failed_download_leaves_suggestions_working(home, db, downloads, monkeypatch, fault):
    def download(repository, name, *, local_dir, **options):
        if fault != "wrong digest":
            raise OSError("no network")
        (local_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (local_dir / name).write_text("<html>")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    with started(home) as suggester:
        assert suggester.status()["model"]["state"] == "failed"
        assert fault in suggester.status()["model"]["detail"]
        assert len(tags(suggester, "Rye bread")) == 10


def test_a_damaged_vector_store_is_reported_and_rebuilt(home, db, downloads):
    with started(home) as suggester:
        before = suggester.suggest(question("Perceptrons"))
    vectors_path(home).write_bytes(b"not a database" * 1000)
    assert "vector store is damaged" in health.problems(home)[0]

    with started(home) as suggester:
        assert suggester.suggest(question("Perceptrons")) == before
    assert health.problems(home) == []


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut short", b"\x80\x04K\x01."])
def test_unreadable_weights_name_the_file_and_the_fix(home, tmp_path, monkeypatch, content):
    (tmp_path / "fold.npz").write_bytes(content)
    monkeypatch.setenv("FOLKTAG_WEIGHTS", str(tmp_path / "fold.npz"))
    with pytest.raises(FolktagError, match=r"fold\.npz.*FOLKTAG_WEIGHTS"):
        Suggester(home)
