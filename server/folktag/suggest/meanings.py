"""Sentence embeddings of titles and tag names, in one table."""

from collections.abc import Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import Protocol

import numpy as np

from folktag.suggest.arrays import Array, Column

DIMENSIONS = 384
SCALE = 255
"""The length of a vector. Its parts are whole numbers, so sums are exact in any order."""


_OTHER_CORE = ThreadPoolExecutor(1, "embedder")


class Model(Hashable, Protocol):
    def embed(self, text: str) -> Array:
        """The text's vector, as int8."""

    def rarity(self, word: str) -> tuple[float, float]:
        """How many pieces the model cuts a word into, and how rare the rarest is (0 to 1)."""


def quantised(vector: Array) -> Array:
    scaled = vector * (SCALE / max(float(np.linalg.norm(vector)), 1e-9))
    return np.clip(np.rint(scaled), -127, 127).astype(np.int8)


class Meanings:
    """A text gets its row at once and its vector later. Row 0 stays empty."""

    def __init__(self) -> None:
        self.model: Model | None = None
        self.pending: dict[str, None] = {}
        self.rows = {"": 0}
        self._table = Column(np.float32, (DIMENSIONS,))
        self._ahead: dict[str, Future[Array]] = {}
        self._embed_once = lru_cache(maxsize=1 << 13)(self._embed)

    @property
    def complete(self) -> bool:
        return self.model is not None and not self.pending

    @property
    def table(self) -> Array:
        if len(self._table.values) < len(self.rows):
            self._table.grow_to(len(self.rows))
        return self._table.values

    def row(self, text: str) -> int:
        row = self.rows.get(text)
        if row is None:
            row = self.rows[text] = len(self.rows)
            self.pending[text] = None
        return row

    def fill(self, texts: Iterable[str], vectors: Array) -> None:
        rows = []
        for text in texts:
            rows.append(self.rows[text])
            self.pending.pop(text, None)
        self.table[rows] = vectors

    def vector(self, text: str) -> Array:
        """The vector of any text, without giving it a row."""
        if self._holds(text):
            return np.asarray(self.table[self.rows[text]])
        ahead = self._ahead.pop(text, None)
        return ahead.result() if ahead and not ahead.cancel() else self._embed_once(text)

    def embed_ahead(self, texts: Iterable[str]) -> None:
        """Starts on texts that `vector` will probably be asked for, on another core."""
        self._ahead = {text: ahead for text, ahead in self._ahead.items() if not ahead.done()}
        for text in texts:
            if not self._holds(text) and text not in self._ahead:
                self._ahead[text] = _OTHER_CORE.submit(self._embed_once, text)

    def _holds(self, text: str) -> bool:
        return text in self.rows and text not in self.pending

    def cosines(self, vector: Array) -> Array:
        """Of every row with this vector."""
        return np.asarray(self.table @ vector.astype(np.float32) / np.float32(SCALE**2))

    def centre(self, rows: Array) -> Array:
        return np.asarray(self.table[rows].sum(axis=0) / np.float32(len(rows) + 2))

    def _embed(self, text: str) -> Array:
        assert self.model
        return self.model.embed(text)
