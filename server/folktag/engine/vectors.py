"""Stored embeddings. A cache: whatever goes wrong with it, they can be computed again."""

import hashlib
import json
import logging
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

import numpy as np

from folktag.suggest.arrays import Array
from folktag.suggest.meanings import DIMENSIONS

_log = logging.getLogger("folktag")
_CHUNK = 10_000
_SELECT = f"""
    SELECT digest, vector FROM vectors WHERE digest IN (SELECT value FROM json_each(?))
    AND typeof(vector) = 'blob' AND length(vector) = {DIMENSIONS}
"""


def vectors_path(home: Path) -> Path:
    return home / "vectors.db"


def _digest(text: str) -> int:
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


class VectorStore:
    """One thread at a time."""

    def __init__(self, home: Path) -> None:
        self._path = vectors_path(home)
        self._db: sqlite3.Connection | None = None
        self._warned = False

    def load(self, texts: Iterable[str]) -> Iterator[tuple[list[str], Array]]:
        """Those of the texts that have a stored vector, and the vectors, in chunks."""
        remaining = iter(texts)
        while wanted := {_digest(text): text for text in islice(remaining, _CHUNK)}:
            rows = []
            with self._tolerating_failure():
                rows = self._connection().execute(_SELECT, [json.dumps(list(wanted))]).fetchall()
            vectors = np.frombuffer(b"".join(vector for _, vector in rows), np.int8)
            yield [wanted[digest] for digest, _ in rows], vectors.reshape(-1, DIMENSIONS)

    def save(self, texts: Sequence[str], vectors: Array) -> None:
        rows = [(_digest(text), row.tobytes()) for text, row in zip(texts, vectors, strict=True)]
        with self._tolerating_failure(), self._connection() as db:
            db.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)

    def keep_only(self, texts: Iterable[str]) -> None:
        """Drops what is left of deleted bookmarks and old titles."""
        digests = json.dumps([_digest(text) for text in texts])
        with self._tolerating_failure(), self._connection() as db:
            db.execute(
                "DELETE FROM vectors WHERE digest NOT IN (SELECT value FROM json_each(?))",
                [digests],
            )

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _connection(self) -> sqlite3.Connection:
        if not self._db:
            self._db = sqlite3.connect(self._path, timeout=1, check_same_thread=False)
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS vectors(digest INTEGER PRIMARY KEY, vector BLOB)"
            )
        return self._db

    @contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            self.close()
            if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                _log.warning(
                    "The vector store was damaged and is being rebuilt. Bookmarks are safe."
                )
                for suffix in ("", "-wal", "-shm"):
                    with suppress(OSError):
                        Path(f"{self._path}{suffix}").unlink()
            elif not self._warned:
                self._warned = True
                _log.warning("Vectors can't be stored (%s), so they are kept in memory.", error)
