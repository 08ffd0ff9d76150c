"""Puts a backup in the database's place, all at once, keeping what it replaces."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from folktag.core.errors import FolktagError
from folktag.core.files import abandoned, replacing
from folktag.store import backups, changes
from folktag.store.database import (
    SCHEMA_VERSION,
    check_not_database,
    connect,
    is_intact,
    path_in,
    reading,
)
from folktag.store.failures import BUSY, Busy

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def restore(home: Path, backup: Path, server_running: bool = False) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    check_not_database(backup, home)
    live = path_in(home)
    for leftover in abandoned(home, ".restore-*"):
        shutil.rmtree(leftover, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=".restore-", dir=home) as folder:
        staged = path_in(Path(folder))
        _copy_with_log(backup, staged)
        _check_backup(staged, backup)
        version = _version_if_intact(live) if live.exists() else None
        with closing(connect(Path(folder))) as db:
            changes.new_epoch(db)
            if version == SCHEMA_VERSION:
                _carry_over(live, db)
            if version is not None:
                return _write_into(home, db)
        if server_running:
            raise FolktagError(
                "The database is damaged or missing, and the server still has it open. "
                "Stop the server, then restore again."
            )
        return _swap_files(home, staged)


def _copy_with_log(source: Path, target: Path) -> None:
    shutil.copyfile(source, target)
    if (log := Path(f"{source}-wal")).exists():
        shutil.copyfile(log, f"{target}-wal")


def _version_if_intact(path: Path) -> int | None:
    try:
        with closing(sqlite3.connect(path, timeout=120)) as db:
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            return version if is_intact(db) else None
    except UnicodeDecodeError:
        return None
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
            return None
        raise


def _check_backup(staged: Path, backup: Path) -> None:
    version = _version_if_intact(staged)
    if version is None:
        problem = "is damaged, or is not a database. For an export file, use `folktag import`"
    elif version > SCHEMA_VERSION and _is_ours(staged):
        problem = "was written by a newer version of Folktag. Upgrade first"
    elif version < 1 or not _is_ours(staged):
        problem = "is not a Folktag backup"
    else:
        return
    raise FolktagError(f"Nothing was changed: {backup} {problem}.")


def _is_ours(path: Path) -> bool:
    with closing(sqlite3.connect(path)) as db:
        return {("bookmarks",), ("clock",)} <= set(db.execute("SELECT name FROM sqlite_master"))


def _carry_over(live: Path, staged: sqlite3.Connection) -> None:
    """Paired browsers stay paired, revoked ones stay revoked, and no id is given out twice."""
    staged.execute("ATTACH ? AS live", [str(live)])
    # A deferred transaction, since an immediate one would lock the live database too.
    with reading(staged):
        for table in ("tokens", "pairings", "tickets"):
            staged.execute(f"DELETE FROM main.{table}")
        staged.execute("INSERT INTO main.tokens SELECT * FROM live.tokens")
        last_ids = staged.execute(
            "SELECT name, max(seq) FROM (SELECT * FROM main.sqlite_sequence "
            "UNION ALL SELECT * FROM live.sqlite_sequence) GROUP BY name"
        ).fetchall()
        staged.execute("DELETE FROM main.sqlite_sequence")
        staged.executemany("INSERT INTO main.sqlite_sequence VALUES (?, ?)", last_ids)
    staged.execute("DETACH live")


def _write_into(home: Path, staged: sqlite3.Connection) -> Path | None:
    """Copies in one transaction, which every open connection sees like any other write."""
    kept: list[Path] = []

    def keep_replaced(status: int, remaining: int, total: int) -> None:
        # After the first step the write lock is held and nothing is committed, so no save can
        # fall between this snapshot and the restore.
        if status == sqlite3.SQLITE_BUSY:
            raise Busy(BUSY)
        if not kept:
            kept.append(backups.snapshot(home, "restore"))

    (pages,) = staged.execute("PRAGMA page_count").fetchone()
    with closing(sqlite3.connect(path_in(home), timeout=120)) as live:
        live.execute("PRAGMA journal_mode = WAL")
        live.execute("PRAGMA synchronous = FULL")
        staged.backup(live, pages=pages // 2, progress=keep_replaced)
    return kept[0]


def _swap_files(home: Path, staged: Path) -> Path | None:
    live, kept = path_in(home), None
    if live.exists():
        kept = backups.new_path(home, "damaged")
        _copy_with_log(live, kept)
    with replacing(live) as partial:
        shutil.copyfile(staged, partial)
        # SQLite would apply the old file's log to the new one.
        for suffix in ("-wal", "-shm", "-journal"):
            Path(f"{live}{suffix}").unlink(missing_ok=True)
    return kept
