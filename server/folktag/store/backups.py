"""Snapshots of the database, kept in the data folder and rotated by kind."""

import re
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from folktag.core.files import replacing
from folktag.core.times import to_seconds
from folktag.store.database import path_in, require_intact
from folktag.store.failures import StorageFailure, explain

DAY = 86_400
# Kinds rotate apart, so that a busy afternoon of tidying can't push out last week.
_KEPT = {"daily": 7, "migration": 3, "change": 10}
_NEVER_ROTATED = ("manual", "restore", "damaged")
_STAMP = "%Y-%m-%d-%H%M%S-%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6}-\d{6})-([a-z0-9-]+)\.db")


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    time: int
    reason: str
    size: int


def listed(home: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in sorted((home / "backups").glob("*.db"), reverse=True):
        # Another process may be rotating them.
        with suppress(FileNotFoundError, ValueError):
            if name := _NAME.fullmatch(path.name):
                taken = to_seconds(datetime.strptime(name[1], _STAMP))
                found.append(Backup(path, taken, name[2], path.stat().st_size))
    return found


def snapshot(home: Path, reason: str) -> Path:
    """Copies the database as last committed, also while this or another process is writing.

    The reason is "daily", "manual", "migration", or the name of the change about to be made.
    """
    reason = re.sub(r"[^a-z0-9]+", "-", reason.lower())
    target = new_path(home, reason)
    copy_database(home, target, verify=_kind(reason) != "change")
    if kept := _KEPT.get(_kind(reason)):
        older = [b for b in listed(home) if _kind(b.reason) == _kind(reason) and b.path != target]
        for backup in older[kept - 1 :]:
            with suppress(OSError):
                backup.path.unlink()
    return target


def daily(home: Path) -> Path | None:
    """Takes the daily snapshot if the last one is a day old."""
    now = time.time()
    if any(backup.reason == "daily" and 0 <= now - backup.time < DAY for backup in listed(home)):
        return None
    return snapshot(home, "daily")


def new_path(home: Path, reason: str) -> Path:
    (home / "backups").mkdir(mode=0o700, exist_ok=True)
    return home / "backups" / f"{datetime.now(UTC):{_STAMP}}-{reason}.db"


def _kind(reason: str) -> str:
    return reason if reason in _KEPT or reason in _NEVER_ROTATED else "change"


def copy_database(home: Path, target: Path, *, verify: bool = True) -> None:
    """Writes one self-contained file. A damaged database fails, and so displaces no good copy."""
    source = path_in(home).absolute().as_uri() + "?mode=rw"
    try:
        with (
            replacing(target) as partial,
            closing(sqlite3.connect(source, uri=True, timeout=30)) as live,
            closing(sqlite3.connect(partial)) as copy,
        ):
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA synchronous = OFF")
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if verify:
                require_intact(copy)
    except (sqlite3.Error, OSError) as error:
        cause = (explain(error) or error) if isinstance(error, sqlite3.Error) else error.strerror
        raise StorageFailure(f"Can't write a backup to {target.parent}: {cause}") from error
