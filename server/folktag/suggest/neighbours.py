"""The person's posts that are most like a page, and what they say about each tag."""

import numpy as np

from folktag.suggest.arrays import Array, largest, max_by, sum_by
from folktag.suggest.associations import Signals, idf
from folktag.suggest.meanings import SCALE
from folktag.suggest.personomy import Personomy

_BY_WORDS = 48
_BY_MEANING = 72
_NEWEST = 12
_NOISE = 0.4
_DAY = 86400


def nearest_by_words(terms: list[str], personomy: Personomy, limit: int) -> Array:
    """The ages of the posts that share the most rare terms, for their length."""
    index, order = personomy.terms, personomy.usage.newest_first
    ids = [index.id_of(term) for term in terms]
    slots, owners = index.holders_of_each(ids)
    shared = sum_by(slots, idf(index.counts[ids], len(personomy))[owners] ** 2, len(index.lengths))
    ages = personomy.usage.ages[np.flatnonzero(shared)]
    scores = shared[order[ages]] / np.sqrt(index.lengths[order[ages]])
    return np.asarray(ages[largest(scores - ages * 1e-10, limit)])


def word_cosines(terms: list[str], slots: Array, personomy: Personomy) -> Array:
    """TF-IDF cosines between all these posts and, in the last row and column, the page."""
    index, posts = personomy.terms, len(personomy)
    ids, owners = index.held_by(slots)
    ids = np.concatenate([ids, np.array([index.id_of(term) for term in terms], np.int64)])
    owners = np.concatenate([owners, np.full(len(terms), len(slots))])
    weights = idf(index.counts[ids], posts)
    weights /= np.sqrt(sum_by(owners, weights**2, len(slots) + 1))[owners]
    # Only a term that two of them hold adds to a cosine between different posts.
    _, columns, holders = np.unique(ids, return_inverse=True, return_counts=True)
    shared = holders > 1
    kept = shared[columns]
    matrix = np.zeros((len(slots) + 1, int(shared.sum())))
    matrix[owners[kept], (np.cumsum(shared) - 1)[columns[kept]]] = weights[kept]
    cosines = matrix @ matrix.T
    np.fill_diagonal(cosines, 1)
    return np.asarray(cosines)


class Neighbours:
    """The nearest posts by words and by meaning, and the newest ones, newest first."""

    def __init__(
        self,
        terms: list[str],
        at: int,
        personomy: Personomy,
        vector: Array | None,
        row_similarities: Array | None,
    ) -> None:
        self._personomy = personomy
        order = personomy.usage.newest_first
        by_words = _BY_WORDS if vector is not None else _BY_WORDS + _BY_MEANING
        found = [nearest_by_words(terms, personomy, by_words), np.arange(min(_NEWEST, len(order)))]
        self._by_age = np.zeros(len(order))
        if row_similarities is not None:
            self._by_age = row_similarities[personomy.rows.values[order]].astype(np.float64)
            found.append(largest(self._by_age - np.arange(len(order)) * 1e-11, _BY_MEANING))
        self.ages = np.unique(np.concatenate(found))
        self.slots = order[self.ages]
        self._tags, self._owners = personomy.tags.held_by(self.slots)

        self._words = word_cosines(terms, self.slots, personomy)
        self._meaning = np.zeros_like(self._words)
        if vector is not None:
            vectors = np.vstack(
                [personomy.meanings.table[personomy.rows.values[self.slots]], vector]
            )
            self._meaning = (vectors @ vectors.T).astype(np.float64) / SCALE**2
        self._days = (np.append(personomy.times.values[self.slots], at) - at) / _DAY
        self.likeness = np.maximum(self._words[-1, :-1] * 1.5, self._meaning[-1, :-1])
        """How like the page each neighbour is. From 0.5 up, a person would call it similar."""

    def context(self) -> dict[str, float]:
        words, meaning = np.sort(self._words[-1, :-1]), np.sort(self._meaning[-1, :-1])
        return {
            "nearest_by_words": float(words[-1:].sum()),
            "nearest_by_meaning": float(meaning[-1:].sum()),
            "tenth_by_meaning": float(meaning[-10:][:1].sum()),
            "previous_by_words": float(self._words[-1, :-1][:1].sum()),
            "previous_by_meaning": float(self._meaning[-1, :-1][:1].sum()),
        }

    def signals(self) -> Signals:
        words, meaning = self._words[-1, :-1], self._meaning[-1, :-1]
        usage, size = self._personomy.usage, len(self._personomy.tags.names)
        centred = self._by_age - self._by_age.sum() / max(1, len(self._by_age))
        content = np.maximum(self._meaning, 0) ** 2 * 0.7 + self._meaning * 0.5 + self._words * 0.6
        return {
            "words_vote": self._vote(words**2, 0.02),
            "words_nearest": max_by(self._tags, words[self._owners], size),
            "meaning_vote": self._vote(np.expm1(9 * np.maximum(meaning, 0)), 10),
            "meaning_sharp_vote": self._vote(np.expm1(22 * np.maximum(meaning, 0)), 1000),
            "meaning_nearest": max_by(usage.uses, self._by_age[usage.use_ages], size),
            "meaning_mean": sum_by(usage.uses, centred[usage.use_ages], size)
            / (self._personomy.tags.counts + 1),
            "recent_alike": max_by(
                self._tags, (self.likeness * np.exp2(-self.ages / 10))[self._owners], size
            ),
            "regression": self._regression(content, usage.shares[1000]),
            "timed_regression": self._regression(self._with_time(content), usage.shares[150]),
        }

    def similar_with(self, tag: int) -> int:
        """How many clearly similar posts have this tag."""
        return int(np.count_nonzero(self.likeness[self._owners[self._tags == tag]] >= 0.45))

    def _vote(self, weights: Array, abstention: float) -> Array:
        votes = sum_by(self._tags, weights[self._owners], len(self._personomy.tags.names))
        return np.asarray(np.sqrt(votes / (weights.sum() + abstention)))

    def _with_time(self, content: Array) -> Array:
        """Posts of one period are tagged alike, and those of one sitting more so."""
        ages = np.append(self.ages, -1).astype(np.float32)
        days = self._days.astype(np.float32)
        posts_apart = np.abs(ages[:, None] - ages)
        period = np.exp(posts_apart / -200)
        sitting = np.exp(np.maximum(-20, (posts_apart + np.abs(days[:, None] - days)) / -3))
        return np.asarray(
            content * (0.7 + 0.3 * period + 0.4 * sitting) + 0.07 * (period + sitting)
        )

    def _regression(self, kernel: Array, prior: Array) -> Array:
        """Kernel ridge regression of every tag at once.

        Unlike a vote, it counts ten near copies about once, and lets a post that explains away a
        likeness count against its tags.
        """
        among = kernel[:-1, :-1] + _NOISE * np.eye(len(self.slots))
        weights = np.linalg.solve(among, kernel[-1, :-1])
        fitted = sum_by(self._tags, weights[self._owners], len(prior))
        return np.asarray(fitted + (1 - weights.sum()) * prior)
