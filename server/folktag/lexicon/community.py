"""Several lexicons read as one: their counts add up."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from folktag.core.errors import FolktagError
from folktag.lexicon.entries import Counts, TagEntry, WordEntry
from folktag.lexicon.file import url_hash
from folktag.lexicon.reader import Lexicon


class Community:
    """Entries are cached and shared, so callers must not change them. One thread at a time."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._lexicons: list[Lexicon] = []
        self.problems: list[str] = []
        """Why each file that is left out could not be opened."""
        for path in paths:
            try:
                self._lexicons.append(Lexicon(path))
            except FolktagError as error:
                self.problems.append(str(error))
        self.posts: float = sum(lexicon.about.weight for lexicon in self._lexicons)
        self.word = lru_cache(maxsize=1 << 13)(self._word)
        self.tag = lru_cache(maxsize=1 << 13)(self._tag)
        self.host = lru_cache(maxsize=1 << 10)(self._host)
        self.resource = lru_cache(maxsize=1 << 8)(self._resource)
        self.popular = lru_cache(maxsize=8)(self._popular)

    def close(self) -> None:
        for lexicon in self._lexicons:
            lexicon.close()

    def _word(self, key: str) -> WordEntry | None:
        related = self._counts("words", key)
        return WordEntry(related.tags.get(key, 0.0), related) if related else None

    def _tag(self, key: str) -> TagEntry | None:
        entries = [entry for lexicon in self._lexicons if (entry := lexicon.tag(key))]
        if not entries:
            return None
        return TagEntry(
            spelling=max(entries, key=lambda entry: entry.people).spelling,
            people=sum(entry.people for entry in entries),
            posts=sum(entry.posts for entry in entries),
            related=_added([entry.related for entry in entries]),
        )

    def _host(self, host: str) -> Counts | None:
        return self._counts("hosts", host)

    def _resource(self, url: str) -> Counts | None:
        return self._counts("resources", url_hash(url))

    def _popular(self, limit: int) -> list[str]:
        people: Counter[str] = Counter()
        for lexicon in self._lexicons:
            # A tag that is some way down in each lexicon may be near the top of their sum.
            people.update(dict(lexicon.popular(limit * len(self._lexicons))))
        return [key for key, _ in people.most_common(limit)]

    def _counts(self, table: str, key: str | int) -> Counts | None:
        found = [counts for lexicon in self._lexicons if (counts := lexicon.counts(table, key))]
        return _added(found) if found else None


def _added(parts: list[Counts]) -> Counts:
    """The sum, with the highest count first, as in a file."""
    if len(parts) == 1:
        return parts[0]
    tags: Counter[str] = Counter()
    for part in parts:
        tags.update(part.tags)
    return Counts(sum(part.support for part in parts), dict(tags.most_common()))
