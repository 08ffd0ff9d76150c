"""What can go wrong in the store, in words that say what to do."""

import sqlite3

from folktag.core.errors import FolktagError

RESTORE_HINT = "It was left as it is. Run `folktag restore` to go back to a backup."
DAMAGED = f"The database is damaged. {RESTORE_HINT}"
BUSY = "Another Folktag command is still writing. Try again in a moment."


class NotFound(FolktagError):
    """No bookmark, tag, batch or token has that id or name."""


class Busy(FolktagError):
    """Another writer held the lock for too long. Trying again is safe."""


class StorageFailure(FolktagError):
    """The disk or the database file is at fault, not the request."""


def explain(error: sqlite3.Error) -> FolktagError | None:
    """The cause of an SQLite error, or None if it can only be a fault in Folktag."""
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Busy(BUSY)
        case sqlite3.SQLITE_FULL:
            return StorageFailure("The disk is full, so nothing was changed. Free some space.")
        case sqlite3.SQLITE_IOERR:
            return StorageFailure(
                "The database can't be read or written, so nothing was changed. "
                "Check that the disk is connected and not full."
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return StorageFailure(
                "The database can't be opened for writing. Check that the data folder and "
                "folktag.db are yours and not read-only."
            )
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return StorageFailure(DAMAGED)
    # The sqlite3 module raises this one itself, without a code, and quotes the text in it.
    if str(error).startswith("Could not decode to UTF-8"):
        return StorageFailure(DAMAGED)
    return None
