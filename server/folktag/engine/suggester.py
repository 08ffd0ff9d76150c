"""Answers questions from the store as it is now, whoever wrote to it last."""

import logging
import sqlite3
import threading
from pathlib import Path
from typing import Any

from folktag.core.errors import FolktagError
from folktag.engine.embedder import Embedder
from folktag.lexicon import installed
from folktag.lexicon.community import Community
from folktag.store import changes, settings, tags
from folktag.store.database import connect
from folktag.suggest import rankers
from folktag.suggest.knowledge import Commons, Knowledge
from folktag.suggest.meanings import Meanings
from folktag.suggest.question import FolderSuggestion, Question, Suggestion
from folktag.suggest.weights import load_weights, weights_path

_log = logging.getLogger("folktag")
_LOOK_FOR_OTHER_WRITERS_S = 2
_INDEX_BATCH = 16


class Suggester:
    """Safe to share between threads. Without `start`, all work happens when a question comes."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._weights = load_weights(weights_path())
        self._meanings = Meanings()
        self._embedder = Embedder(home, self._meanings)
        self._knowledge = Knowledge(Commons(Community([]), self._meanings))
        self._db: sqlite3.Connection | None = None
        self._cursor: changes.Cursor | None = None
        self._lexicons: bytes | None = None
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
            return rankers.suggest(question, self._knowledge, self._weights, ranker)

    def suggest_folders(self, question: Question) -> list[FolderSuggestion]:
        with self._lock:
            self._catch_up()
            if self._knowledge.folders:
                self._embed_the_last_few()
            return rankers.suggest_folders(question, self._knowledge, self._weights)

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
            if self._db:
                self._db.close()
            self._db = None
            self._embedder.store.close()
            self._knowledge.commons.community.close()

    @property
    def ready(self) -> bool:
        """Whether all that affects suggestions is loaded and indexed, or has failed to be."""
        if not self._lock.acquire(timeout=0.05):
            return False
        try:
            current = self._db is not None and self._cursor == changes.current(self._db)
            if not current or self._lexicons != installed.stamp(self._home):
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
        self._db = self._db or connect(self._home)
        stamp = installed.stamp(self._home)
        if stamp != self._lexicons:
            community = Community(installed.active_paths(self._home))
            for problem in community.problems:
                _log.warning("%s", problem)
            self._knowledge.commons.community.close()
            self._knowledge.commons = Commons(community, self._meanings)
            self._lexicons = stamp
        news = changes.since(self._db, self._cursor)
        if news.cursor != self._cursor:
            if news.reset:
                self._knowledge = Knowledge(self._knowledge.commons)
            # If learning fails halfway, the next question starts over.
            self._cursor = None
            self._knowledge.learn(news.changed, news.deleted)
            self._knowledge.block(tags.blocked(self._db))
            self._cursor = news.cursor

    def _embed_the_last_few(self) -> None:
        """With many texts still to index, the question is answered without embeddings."""
        self._embedder.load_stored()
        if self._embedder.few_pending():
            if not self._indexer and self._embedder.state == "absent":
                self._embedder.open_model(download=False)
            if texts := self._embedder.next_texts():
                self._embedder.keep(texts, self._embedder.compute(texts))

    def _keep_up(self) -> None:
        pruned, last_error = False, ""
        while not self._closed:
            self._wake.clear()
            try:
                self._open_model_if_allowed()
                with self._lock:
                    self._catch_up()
                    self._knowledge.prepare()
                    self._embedder.load_stored()
                    if not pruned and self._meanings.model:
                        self._embedder.store.keep_only(self._meanings.rows)
                        pruned = True
                    texts = self._embedder.next_texts(_INDEX_BATCH)
                if texts:
                    vectors = self._embedder.compute(texts)
                    with self._lock:
                        self._embedder.keep(texts, vectors)
                    continue
            except (FolktagError, sqlite3.Error) as error:
                if str(error) != last_error:
                    _log.warning("Suggestions can't follow the bookmarks: %s", error)
                last_error = str(error)
            self._wake.wait(_LOOK_FOR_OTHER_WRITERS_S)

    def _open_model_if_allowed(self) -> None:
        """Once at the start, and again if the person allows the download later."""
        if self._meanings.model or (self._opener and self._opener.is_alive()):
            return
        with self._lock:
            self._db = self._db or connect(self._home)
            may_download = bool(settings.get(self._db, "download_model"))
        if may_download != self._may_download:
            self._may_download = may_download
            opener = threading.Thread(target=self._open_model, name="model", daemon=True)
            opener.start()
            self._opener = opener

    def _open_model(self) -> None:
        self._embedder.open_model(download=bool(self._may_download))
        self._wake.set()
