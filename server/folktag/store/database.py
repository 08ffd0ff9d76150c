"""Opening the database, and transactions on it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from folktag.core.errors import FolktagError
from folktag.store.failures import DAMAGED, RESTORE_HINT, Busy, StorageFailure, explain

SCHEMA_VERSION = 1
"""How many migrations there are. Known here so that opening needs no sqlite-utils."""


def path_in(home: Path) -> Path:
    return home / "folktag.db"


def home_of(db: sqlite3.Connection) -> Path:
    return Path(db.execute("PRAGMA database_list").fetchone()[2]).parent


def connect(home: Path, patience: float = 120) -> sqlite3.Connection:
    """Opens the database, creating or migrating it if need be.

    A write waits `patience` seconds for another writer. One thread at a time may use the result.
    """
    path = path_in(home)
    try:
        db = sqlite3.connect(path, patience, isolation_level=None, check_same_thread=False)
        try:
            _prepare(db, home)
        except BaseException:
            db.close()
            raise
    except sqlite3.DatabaseError as error:
        failure = explain(error) or StorageFailure(f"The database is unreadable. {RESTORE_HINT}")
        raise type(failure)(f"{path}: {failure}") from error
    return db


def check_not_database(target: Path, home: Path) -> None:
    """Refuses to write over the database or its log."""
    resolved = target.resolve()
    if resolved.parent == home.resolve() and resolved.name.startswith(path_in(home).name):
        raise FolktagError(f"{target} is Folktag's own database. Choose another name.")


def is_intact(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))


def require_intact(db: sqlite3.Connection) -> None:
    if not is_intact(db):
        raise StorageFailure(DAMAGED)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Holds the write lock; all of the block is stored, or none. Joins an open transaction."""
    with _atomic(db, "BEGIN IMMEDIATE"):
        yield


@contextmanager
def reading(db: sqlite3.Connection) -> Iterator[None]:
    """Lets several queries see the same moment, without holding up writers."""
    with _atomic(db, "BEGIN"):
        yield


@contextmanager
def _atomic(db: sqlite3.Connection, begin: str) -> Iterator[None]:
    if db.in_transaction:
        yield
        return
    try:
        try:
            db.execute(begin)
            yield
            db.commit()
        except BaseException:
            db.rollback()
            raise
    except UnicodeEncodeError as error:
        # A command line can hold bytes that are in no encoding.
        raise FolktagError("The input holds bytes that are not valid text.") from error
    except sqlite3.Error as error:
        if failure := explain(error):
            raise failure from error
        raise


def _prepare(db: sqlite3.Connection, home: Path) -> None:
    version, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > SCHEMA_VERSION:
        raise StorageFailure(
            f"{path_in(home)} was written by a newer version of Folktag and was left as it is. "
            "Upgrade Folktag, or run `folktag restore` to go back to a backup."
        )
    if tables and version <= 0:
        raise StorageFailure(f"{path_in(home)} is not a Folktag database. {RESTORE_HINT}")
    _use_write_ahead_log(db)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA cache_size = -16000")
    # Otherwise the log stays as large as the largest import.
    db.execute("PRAGMA journal_size_limit = 16000000")
    if version < SCHEMA_VERSION:
        from folktag.store.migrations import migrate

        with transaction(db):
            if version:
                from folktag.store.backups import snapshot

                snapshot(home, "migration")
            migrate(db)


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    # When two processes create the database at once, SQLite refuses one without waiting.
    for attempts_left in reversed(range(100)):
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not attempts_left or not isinstance(explain(error), Busy):
                raise
            time.sleep(0.02)
