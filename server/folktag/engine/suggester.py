"""Answers questions from the store as it is now, whoever wrote to it last."""

import logging
import sqlite3
import threading
import time
from pathlib import Path
from typing import Any

from folktag.core.errors import FolktagError
from folktag.engine.embedder import Embedder
from folktag.engine.follower import Follower
from folktag.store import settings
from folktag.suggest import rankers
from folktag.suggest.meanings import Meanings
from folktag.suggest.question import FolderSuggestion, Question, Suggestion
from folktag.suggest.weights import load_weights, weights_path

_log = logging.getLogger("folktag")
_LOOK_FOR_OTHER_WRITERS_S = 2
_INDEX_BATCH = 16


class Suggester:
    """Safe to share between threads. Without `start`, all work happens when a question comes."""

    def __init__(self, home: Path) -> None:
        self._weights = load_weights(weights_path())
        self._meanings = Meanings()
        self._embedder = Embedder(home, self._meanings)
        self._follower = Follower(home, self._meanings)
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._closed = False
        self._indexer: threading.Thread | None = None
        self._opener: threading.Thread | None = None
        self._may_download: bool | None = None

    def suggest(self, question: Question, ranker: str | None = None) -> list[Suggestion]:
        with self._lock:
            self._catch_up()
            if ranker is None:
                self._embed_the_last_few()
            return rankers.suggest(question, self._follower.knowledge, self._weights, ranker)

    def suggest_folders(self, question: Question) -> list[FolderSuggestion]:
        with self._lock:
            self._catch_up()
            if self._follower.knowledge.folders:
                self._embed_the_last_few()
            return rankers.suggest_folders(question, self._follower.knowledge, self._weights)

    def start(self) -> None:
        """Loads, downloads the model and indexes in the background, and keeps up from then on."""
        self._indexer = threading.Thread(target=self._keep_up, name="indexer", daemon=True)
        self._indexer.start()

    def notify(self) -> None:
        self._wake.set()

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        if self._indexer:
            self._indexer.join()
        with self._lock:
            self._follower.close()
            self._embedder.store.close()

    @property
    def ready(self) -> bool:
        """Whether all that affects suggestions is loaded and indexed, or has failed to be."""
        if not self._lock.acquire(timeout=0.05):
            return False
        try:
            if not self._follower.is_current():
                self._wake.set()
                return False
            opening = self._indexer and (not self._opener or self._opener.is_alive())
            return not opening and not self._embedder.next_texts(1)
        finally:
            self._lock.release()

    def status(self) -> dict[str, Any]:
        pending = len(self._meanings.pending) if self._meanings.model else 0
        state = self._embedder.state if self._embedder.few_pending() or not pending else "indexing"
        model = {"state": state, "detail": self._embedder.detail}
        return {"ready": self.ready, "model": model, "pending": pending}

    def _catch_up(self) -> None:
        self._follower.catch_up(in_steps=self._indexer is not None)

    def _embed_the_last_few(self) -> None:
        """With many texts still to index, the question is answered without embeddings."""
        self._embedder.load_stored()
        if self._embedder.few_pending():
            if not self._indexer and self._embedder.state == "absent":
                self._embedder.open_model(download=False)
            if texts := self._embedder.next_texts():
                self._embedder.keep(texts, self._embedder.compute(texts))

    def _keep_up(self) -> None:
        last_error = ""
        while not self._closed:
            self._wake.clear()
            try:
                self._open_model_if_allowed()
                if self._work_a_little():
                    # Lets a waiting question have the lock.
                    time.sleep(0.0005)
                    continue
            except (FolktagError, sqlite3.Error) as error:
                if str(error) != last_error:
                    _log.warning("Suggestions can't follow the bookmarks: %s", error)
                last_error = str(error)
            self._wake.wait(_LOOK_FOR_OTHER_WRITERS_S)

    def _work_a_little(self) -> bool:
        """Whether there may be more to do."""
        with self._lock:
            self._catch_up()
            self._follower.learn_more()
            self._follower.knowledge.prepare()
            self._embedder.load_stored()
            if self._follower.unlearned:
                return True
            self._embedder.prune_once()
            texts = self._embedder.next_texts(_INDEX_BATCH)
        if texts:
            vectors = self._embedder.compute(texts)
            with self._lock:
                self._embedder.keep(texts, vectors)
        return bool(texts)

    def _open_model_if_allowed(self) -> None:
        """Once at the start, and again if the person allows the download later."""
        if self._meanings.model or (self._opener and self._opener.is_alive()):
            return
        with self._lock:
            may_download = bool(settings.get(self._follower.db, "download_model"))
        if may_download != self._may_download:
            self._may_download = may_download
            opener = threading.Thread(target=self._open_model, name="model", daemon=True)
            opener.start()
            self._opener = opener

    def _open_model(self) -> None:
        self._embedder.open_model(download=bool(self._may_download))
        self._wake.set()
