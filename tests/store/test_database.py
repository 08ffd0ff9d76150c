import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from folktag.store import backups, bookmarks, database, migrations
from folktag.store.database import connect, path_in, transaction
from folktag.store.failures import Busy, StorageFailure, explain
from support.store import everything, found, save


def test_a_new_database_has_every_migration(db):
    assert db.execute("PRAGMA user_version").fetchone() == (database.SCHEMA_VERSION,)
    assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_several_writers_can_create_and_fill_the_database_at_once(home):
    def work(worker):
        with closing(connect(home)) as db:
            for number in range(10):
                save(db, number, tags=[f"worker{worker}"])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(work, range(6)))
    with closing(connect(home)) as db:
        assert [len(bookmark.tags) for bookmark in everything(db)] == [6] * 10


def test_a_failed_transaction_leaves_nothing(db):
    with pytest.raises(KeyboardInterrupt), transaction(db):
        save(db, "a", title="Lost")
        raise KeyboardInterrupt
    assert everything(db) == [] == found(db, "lost")


def test_a_writer_that_waits_too_long_is_told_so(db, home):
    with closing(connect(home, patience=0)) as other, transaction(db), pytest.raises(Busy):
        save(other, "a")


def test_a_full_disk_is_named_and_loses_nothing(db):
    kept = save(db, "kept")
    db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageFailure, match="disk is full"):
        save(db, "large", notes="word " * 100_000)
    assert everything(db) == [kept]


def test_a_read_only_database_is_named(db, home):
    read_only = sqlite3.connect(path_in(home).as_uri() + "?mode=ro", uri=True)
    with closing(read_only), pytest.raises(StorageFailure, match="read-only"):
        save(read_only, "a")


def test_a_folder_that_cannot_hold_the_database_is_named(home):
    with pytest.raises(StorageFailure, match=r"missing.*can't be opened"):
        connect(home / "missing")


@pytest.mark.parametrize(
    ("statement", "message"),
    [("PRAGMA user_version = 999", "newer version"), ("CREATE TABLE x (y)", "not a Folktag")],
)
def test_a_database_that_is_not_ours_to_change_is_left_alone(home, statement, message):
    with closing(sqlite3.connect(path_in(home))) as other:
        other.execute(statement)
    before = path_in(home).read_bytes()
    with pytest.raises(StorageFailure, match=f"{message}.*folktag restore"):
        connect(home)
    assert path_in(home).read_bytes() == before


def test_a_damaged_file_is_left_alone(home):
    path_in(home).write_bytes(b"not a database" * 500)
    with pytest.raises(StorageFailure, match=r"damaged.*folktag restore"):
        connect(home)
    assert path_in(home).read_bytes() == b"not a database" * 500


@pytest.mark.parametrize("column", ["title", "folders"])
@pytest.mark.parametrize("garbage", ["x'ff00fe'", "x'ff'"])
def test_damage_inside_a_row_is_explained(db, column, garbage):
    save(db, "a")
    db.execute(f"UPDATE bookmarks SET {column} = CAST({garbage} AS TEXT)")
    with pytest.raises(sqlite3.Error) as raised:
        bookmarks.get(db, 1)
    assert "damaged" in str(explain(raised.value))


def test_damaged_folders_are_explained(db):
    save(db, "a")
    db.execute("UPDATE bookmarks SET folders = '[[\"cut'")
    with pytest.raises(StorageFailure, match="damaged"):
        bookmarks.get(db, 1)


def test_a_fault_of_our_own_is_not_blamed_on_the_disk(db):
    with pytest.raises(sqlite3.OperationalError, match="syntax"), transaction(db):
        db.execute("SELEKT")


@pytest.fixture
def next_version(monkeypatch):
    later = Migrations("folktag")
    later()(migrations.create_tables)
    monkeypatch.setattr(migrations, "migrations", later)
    monkeypatch.setattr(database, "SCHEMA_VERSION", database.SCHEMA_VERSION + 1)
    return later


def test_a_migration_is_preceded_by_a_snapshot(db, home, next_version):
    @next_version()
    def shout(db):
        db.execute("UPDATE bookmarks SET title = upper(title)")

    save(db, "a", title="quiet")
    connect(home).close()
    assert bookmarks.get(db, 1).title == "QUIET"
    (backup,) = backups.listed(home)
    with closing(sqlite3.connect(backup.path)) as copy:
        assert bookmarks.get(copy, 1).title == "quiet"


def test_a_failed_migration_changes_nothing(db, home, next_version):
    @next_version()
    def fail(db):
        db.execute("DELETE FROM bookmarks")
        raise KeyboardInterrupt

    kept = save(db, "a")
    with pytest.raises(KeyboardInterrupt):
        connect(home)
    assert everything(db) == [kept]


def test_searching_loads_no_heavy_library(db, home):
    program = (
        "import sys, pathlib\n"
        "from folktag.store import database, search\n"
        "search.search(database.connect(pathlib.Path(sys.argv[1])), 'word #tag')\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program, home], text=True).split()
    assert "folktag.store.search" in loaded
    assert {"sqlite_utils", "msgspec", "numpy", "flask", "folktag.core.words"}.isdisjoint(loaded)
