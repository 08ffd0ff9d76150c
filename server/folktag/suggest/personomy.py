"""One person's posts, counted."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter

import numpy as np

from folktag.core.tags import match_key
from folktag.core.urls import url_key
from folktag.suggest.arrays import Array, Column, largest
from folktag.suggest.cooccurrence import Cooccurrence
from folktag.suggest.incidence import Incidence
from folktag.suggest.meanings import Meanings
from folktag.suggest.post import Post
from folktag.suggest.spelling import Spellings, name_parts, spoken
from folktag.suggest.terms import Terms, content_stems, stem
from folktag.suggest.usage import Usage

_BATCH = 5000


class Personomy:
    """Everything read from it depends on the posts it holds now, never on how they arrived."""

    def __init__(self, meanings: Meanings) -> None:
        self.meanings = meanings
        self.tags = Incidence()
        self.literal_tags = Incidence()
        """Those of each post's tags that its title or address spells out."""
        self.title_words = Incidence()
        self.terms = Incidence()
        self.cooccurrence = Cooccurrence()
        self.spellings = Spellings()
        self.tags_by_stem: defaultdict[str, set[str]] = defaultdict(set)
        self.tags_by_part: defaultdict[str, set[str]] = defaultdict(set)
        self.times = Column(np.int64)
        self.shapes = Column(np.uint16)
        self.rows = Column(np.int64)
        """Each post's row in `meanings`."""
        self.name_rows = Column(np.int64)
        """Each tag's row in `meanings`."""
        self.name_rows.grow_to(1)
        self._tiebreaks = Column(np.float64)
        self._tiebreaks.grow_to(1)
        self._ids = Column(np.int64)
        self.posts: dict[int, Post] = {}
        """By slot."""
        self._slots: dict[int, int] = {}
        self._usage: Usage | None = None

    def __len__(self) -> int:
        return len(self.posts)

    @property
    def usage(self) -> Usage:
        if self._usage is None:
            oldest_first = np.lexsort((self._ids.values, self.times.values))
            held = oldest_first[self.tags.lengths[oldest_first] > 0]
            self._usage = Usage(held[::-1], self.tags, self.literal_tags)
        return self._usage

    def update(self, posts: Sequence[Post], deleted: Iterable[int] = ()) -> None:
        """Learns new and edited posts, and forgets deleted ones."""
        changed = [post for post in posts if self.posts.get(self._slots.get(post.id, -1)) != post]
        outdated = {*deleted, *(post.id for post in changed)} & self._slots.keys()
        # Slots that are nearly in order of age make `usage` several times as fast to sort.
        labelled = sorted((post for post in changed if post.labels), key=attrgetter("time"))
        if not outdated and not labelled:
            return
        if outdated:
            self._remove(np.array([self._slots.pop(post_id) for post_id in outdated]))
        for start in range(0, len(labelled), _BATCH):
            self._append(labelled[start : start + _BATCH])
        renamed = self.spellings.settle()
        self._tiebreaks.grow_to(len(self.tags.names))
        self.name_rows.grow_to(len(self.tags.names))
        for key, (old, new) in renamed.items():
            self._index_name(key, old, new)
        self._usage = None

    def lacks(self, key: str) -> bool:
        return not self.tags.count_of(key)

    def labels_of(self, url: str) -> dict[str, str]:
        """What the person filed this very page under, if they have it."""
        key, sites = url_key(url), Terms(url, "").sites
        slots = self.terms.holders(self.terms.id_of(sites[-1])).tolist() if sites else self.posts
        posts = (self.posts[slot] for slot in slots)
        return next((post.labels for post in posts if url_key(post.url) == key), {})

    def best_tags(self, scores: Array, limit: int) -> Array:
        """The ids of the tags with the highest positive scores, given a score for every id."""
        ids = np.flatnonzero(scores > 1e-9)
        return np.asarray(ids[largest(scores[ids] + self._tiebreaks.values[ids], limit)])

    def best_keys(self, scores: Array, limit: int) -> list[str]:
        return [self.tags.names[tag] for tag in self.best_tags(scores, limit).tolist()]

    def _append(self, posts: Sequence[Post]) -> None:
        slots = np.arange(len(posts)) + len(self.times.values)
        pages = [Terms(post.url, post.title) for post in posts]
        self.tags.append([post.labels for post in posts])
        self.literal_tags.append(list(map(_literal_labels, posts, pages)))
        self.title_words.append([page.title_keys for page in pages])
        self.terms.append([page.stems + page.sites for page in pages])
        self.cooccurrence.count(*self.tags.held_by(slots), step=1)
        self.times.extend([post.time for post in posts])
        self.shapes.extend([page.shape for page in pages])
        self._ids.extend([post.id for post in posts])
        self.rows.extend([self.meanings.row(page.text) for page in pages])
        for slot, post in zip(slots.tolist(), posts, strict=True):
            self._slots[post.id] = slot
            self.posts[slot] = post
            self.spellings.count(post.labels, 1)

    def _remove(self, slots: Array) -> None:
        self.cooccurrence.count(*self.tags.held_by(slots), step=-1)
        for incidence in (self.tags, self.literal_tags, self.title_words, self.terms):
            incidence.remove(slots)
        for slot in slots.tolist():
            self.spellings.count(self.posts.pop(slot).labels, -1)

    def _index_name(self, key: str, old: str | None, new: str | None) -> None:
        for name, change in ((old, set[str].discard), (new, set[str].add)):
            if name is not None:
                change(self.tags_by_stem[stem(key)], key)
                if len(parts := name_parts(name)) > 1:
                    for part in content_stems([match_key(part) for part in parts]):
                        change(self.tags_by_part[part], key)
        if new is not None:
            tag = self.tags.id_of(key)
            self.name_rows.values[tag] = self.meanings.row(spoken(new))
            # Ids depend on the order of arrival, so they must not settle ties.
            self._tiebreaks.values[tag] = zlib.crc32(key.encode(errors="replace")) * 1e-19


def _literal_labels(post: Post, page: Terms) -> list[str]:
    run_together = "".join(page.title_keys)
    return [
        key
        for key in post.labels
        if stem(key) in page.stems or (len(key) > 5 and key in run_together)
    ]
