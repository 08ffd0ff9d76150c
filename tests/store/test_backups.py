import sqlite3
import time
from contextlib import closing

import pytest

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.store import backups, bookmarks, changes, tokens
from folktag.store.database import connect, path_in, transaction
from folktag.store.failures import Busy
from folktag.store.restoring import restore


def save(home, *names):
    with closing(connect(home, patience=0)) as db:
        return [bookmarks.save(db, Bookmark(f"x:{name}")).id for name in names]


def names_in(path):
    with closing(sqlite3.connect(path)) as db:
        return [url[2:] for (url,) in db.execute("SELECT url FROM bookmarks ORDER BY id")]


def damage_inside(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


def test_a_snapshot_is_one_file_with_what_is_committed(db, home):
    save(home, "a")
    with transaction(db):
        bookmarks.save(db, Bookmark("x:pending"))
        path = backups.snapshot(home, "manual")
    assert names_in(path) == ["a"]
    assert list(path.parent.iterdir()) == [path]


def test_kinds_rotate_apart_and_manual_ones_never(db, home):
    for reason in ["manual"] * 12 + ["daily"] * 9 + ["migration"] + ["import", "merge"] * 7:
        newest = backups.snapshot(home, reason)
    reasons = [backup.reason for backup in backups.listed(home)]
    assert reasons == ["merge", "import"] * 5 + ["migration"] + ["daily"] * 7 + ["manual"] * 12
    assert backups.listed(home)[0].path == newest


def test_the_daily_snapshot_is_taken_once_a_day(db, home, monkeypatch):
    assert backups.daily(home) and not backups.daily(home)
    tomorrow = time.time() + backups.DAY + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert backups.daily(home)


def test_a_damaged_database_displaces_no_good_snapshot(home):
    save(home, "a")
    good = [backups.snapshot(home, "daily") for _ in range(7)]
    damage_inside(path_in(home))
    with pytest.raises(FolktagError, match=r"damaged.*folktag restore"):
        backups.snapshot(home, "daily")
    assert sorted((home / "backups").iterdir()) == good


def test_an_open_connection_follows_a_restore_and_what_it_replaced_is_kept(db, home):
    save(home, "a")
    backup = backups.snapshot(home, "manual")
    [later_id] = save(home, "b")
    cursor = changes.current(db)
    kept = restore(home, backup)
    assert (names_in(path_in(home)), names_in(kept)) == (["a"], ["a", "b"])
    assert changes.since(db, cursor).reset
    assert bookmarks.save(db, Bookmark("x:c")).id > later_id
    assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_no_save_can_fall_between_the_kept_copy_and_the_restore(db, home, monkeypatch):
    backup, snapshot = backups.snapshot(home, "manual"), backups.snapshot

    def try_to_save(*arguments):
        with pytest.raises(Busy):
            save(home, "lost")
        return snapshot(*arguments)

    monkeypatch.setattr(backups, "snapshot", try_to_save)
    assert restore(home, backup).exists()


def test_nothing_is_restored_if_the_present_state_cannot_be_kept(db, home, monkeypatch):
    def fail(*_):
        raise FolktagError("The disk is full.")

    backup = backups.snapshot(home, "manual")
    save(home, "a")
    monkeypatch.setattr(backups, "snapshot", fail)
    with pytest.raises(FolktagError, match="disk is full"):
        restore(home, backup)
    assert names_in(path_in(home)) == ["a"]


def test_a_restore_brings_back_no_revoked_token_and_keeps_new_ones(db, home):
    tokens.create(db, "old")
    backup = backups.snapshot(home, "manual")
    tokens.revoke(db, tokens.listing(db)[0].id)
    tokens.create(db, "new")
    restore(home, backup)
    assert [token.name for token in tokens.listing(db)] == ["new"]


@pytest.mark.parametrize("damage", [damage_inside, lambda path: path.write_bytes(b"junk" * 999)])
def test_a_damaged_database_is_kept_byte_for_byte_and_not_swapped_under_a_server(home, damage):
    save(home, "a")
    backup = backups.snapshot(home, "manual")
    damage(path_in(home))
    damaged = path_in(home).read_bytes()
    with pytest.raises(FolktagError, match="Stop the server"):
        restore(home, backup, server_running=True)
    assert restore(home, backup).read_bytes() == damaged
    assert names_in(path_in(home)) == ["a"]


def test_a_database_from_a_newer_version_is_kept_and_is_not_restored(db, home):
    backup = backups.snapshot(home, "manual")
    save(home, "a")
    db.execute("PRAGMA user_version = 99")
    newer = restore(home, backup)
    assert (names_in(newer), save(home, "b")) == (["a"], [1])
    with pytest.raises(FolktagError, match="newer version"):
        restore(home, newer)


def test_a_bad_backup_changes_nothing(home, tmp_path):
    save(home, "a")
    damage_inside(damaged := backups.snapshot(home, "manual"))
    (export := tmp_path / "export.json").write_text("{}" * 999)
    (empty := tmp_path / "empty.db").touch()
    causes = {damaged: "is damaged", export: "folktag import", empty: "not a Folktag backup"}
    for path, cause in causes.items():
        with pytest.raises(FolktagError, match=cause):
            restore(home, path)
    assert names_in(path_in(home)) == ["a"]
