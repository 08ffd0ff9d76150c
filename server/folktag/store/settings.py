"""Switches that hold for every browser."""

import sqlite3
from collections.abc import Callable

from folktag.core.errors import FolktagError
from folktag.store.database import transaction


def _tags_hold_spaces(db: sqlite3.Connection) -> bool:
    """One stray tag with a space, out of hundreds, is not a habit."""
    (share,) = db.execute("SELECT avg(instr(name, ' ') > 0) FROM tags").fetchone()
    return bool(share and share >= 0.02)


_DEFAULTS: dict[str, Callable[[sqlite3.Connection], bool]] = {
    "download_model": lambda db: True,
    "tags_hold_spaces": _tags_hold_spaces,
}
NAMES = tuple(_DEFAULTS)


def get(db: sqlite3.Connection, name: str) -> bool:
    _check(name)
    row = db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
    return bool(row[0]) if row else _DEFAULTS[name](db)


def put(db: sqlite3.Connection, name: str, value: bool | None) -> None:
    """None goes back to the default."""
    _check(name)
    with transaction(db):
        db.execute("DELETE FROM settings WHERE name = ?", [name])
        if value is not None:
            db.execute("INSERT INTO settings VALUES (?, ?)", (name, value))


def _check(name: str) -> None:
    if name not in NAMES:
        raise FolktagError(f"There is no setting “{name}”. There are: {', '.join(NAMES)}.")
