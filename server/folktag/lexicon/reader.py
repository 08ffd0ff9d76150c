"""Look-ups in one lexicon file."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from folktag.lexicon.entries import Counts, TagEntry
from folktag.lexicon.file import DAMAGE, ROW_TYPES, decode_counts, open_lexicon


class Lexicon:
    """An entry that has been damaged since the file was verified reads as missing."""

    def __init__(self, path: Path) -> None:
        self._db, self.about = open_lexicon(path)
        self._tag_key = lru_cache(maxsize=1 << 15)(self._read_tag_key)

    def counts(self, table: str, key: str | int) -> Counts | None:
        """An entry of `words`, `hosts` or `resources`."""
        try:
            row = self._row(table, key)
            return self._counts(*row[1:]) if row else None
        except DAMAGE:
            return None

    def tag(self, key: str) -> TagEntry | None:
        try:
            row = self._row("tags", key)
            return TagEntry(row[2], row[3], row[4], self._counts(*row[5:])) if row else None
        except DAMAGE:
            return None

    def popular(self, limit: int) -> list[tuple[str, int]]:
        """Tags and how many people use each, most first."""
        try:
            rows = self._db.execute("SELECT key, people FROM tags ORDER BY id LIMIT ?", [limit])
            return msgspec.convert(rows.fetchall(), list[tuple[str, int]])
        except DAMAGE:
            return []

    def close(self) -> None:
        self._db.close()

    def _row(self, table: str, key: str | int) -> Any:
        row = self._db.execute(f"SELECT * FROM {table} WHERE key = ?", [key]).fetchone()
        return row and msgspec.convert(row, ROW_TYPES[table])

    def _counts(self, support: float, text: str) -> Counts:
        counts = decode_counts(text).items()
        return Counts(
            support, {key: min(n, support) for id_, n in counts if (key := self._tag_key(id_))}
        )

    def _read_tag_key(self, id_: int) -> str | None:
        if id_.bit_length() > 63:
            return None
        row = self._db.execute("SELECT key FROM tags WHERE id = ?", [id_]).fetchone()
        return row[0] if row and isinstance(row[0], str) else None
