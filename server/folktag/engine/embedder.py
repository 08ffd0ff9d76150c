"""Gives the texts in `Meanings` their vectors: stored ones first, then computed ones."""

import logging
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from folktag.core.errors import FolktagError
from folktag.engine import model
from folktag.engine.vectors import VectorStore
from folktag.suggest.arrays import Array
from folktag.suggest.meanings import Meanings

_log = logging.getLogger("folktag")
_FEW = 64


class Embedder:
    def __init__(self, home: Path, meanings: Meanings) -> None:
        self.meanings = meanings
        self.store = VectorStore(home)
        self.folder = model.model_folder()
        self.state, self.detail = "absent", "The model has not been downloaded."
        if self.folder is None:
            self.state, self.detail = "off", "FOLKTAG_MODEL is off."
        self._looked_up = 0
        self._pruned = False

    def open_model(self, *, download: bool) -> None:
        """Slow, but touches nothing that a question reads until the model is ready."""
        if self.folder is None or self.meanings.model:
            return
        try:
            if download and model.faulty_files(self.folder):
                self.state = "downloading"
                self.detail = f"Downloading the embedding model ({model.REPOSITORY}, 23 MB), once."
                _log.info("%s Suggestions work meanwhile.", self.detail)
                model.download(self.folder)
            self.meanings.model = model.downloaded_model()
            if self.meanings.model:
                self.state, self.detail = "ready", model.REPOSITORY
        except FolktagError as error:
            self.state, self.detail = "failed", str(error)
            _log.warning("%s Suggestions work without it.", error)

    def load_stored(self) -> None:
        if self.folder and self._looked_up < len(self.meanings.rows):
            added = len(self.meanings.rows) - self._looked_up
            self._looked_up += added
            for texts, vectors in self.store.load(
                [*islice(reversed(self.meanings.pending), added)]
            ):
                self.meanings.fill(texts, vectors)

    def prune_once(self) -> None:
        if self.meanings.model and not self._pruned:
            self._pruned = True
            self.store.keep_only(self.meanings.rows)

    def few_pending(self) -> bool:
        return len(self.meanings.pending) <= _FEW

    def next_texts(self, limit: int = _FEW) -> list[str]:
        # From the end: a dict is slow to start iterating once its first entries are gone.
        return [*islice(reversed(self.meanings.pending), limit)] if self.meanings.model else []

    def compute(self, texts: Sequence[str]) -> Array:
        assert self.meanings.model
        return np.array([self.meanings.model.embed(text) for text in texts])

    def keep(self, texts: Sequence[str], vectors: Array) -> None:
        self.meanings.fill(texts, vectors)
        self.store.save(texts, vectors)
