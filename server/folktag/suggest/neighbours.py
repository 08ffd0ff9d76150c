"""The person's posts that are most like a page, and what they say about each tag."""

from typing import NamedTuple

import numpy as np

from folktag.suggest.arrays import Array, largest, max_by, sum_by
from folktag.suggest.associations import Signals
from folktag.suggest.meanings import SCALE
from folktag.suggest.personomy import Personomy
from folktag.suggest.shapes import shape_likeness
from folktag.suggest.terms import Terms
from folktag.suggest.tf_idf import cosines, nearest

_BY_WORDS = 48
_BY_MEANING = 80
_BY_TAG_NAMES = 24
_NEWEST = 20
_NOISE = 0.4
_DAY = 86400
_CLEARLY_SIMILAR = 0.45


class Likenesses(NamedTuple):
    """Cosines between a page's embedding and others. All zero without the model."""

    vector: Array | None
    posts: Array
    """By age."""
    names: Array
    """By tag id."""


class Neighbours:
    """The nearest posts by words, by meaning and by their tags' names, and the newest ones."""

    def __init__(self, page: Terms, at: int, personomy: Personomy, alike: Likenesses) -> None:
        self._personomy, self._by_age = personomy, alike.posts
        usage, terms = personomy.usage, page.stems + page.sites
        order = usage.newest_first
        by_words = _BY_WORDS if alike.vector is not None else _BY_WORDS + _BY_MEANING
        found = [nearest(terms, personomy.terms, usage, by_words), np.arange(len(order))[:_NEWEST]]
        # An old post with a vague title is still described by its tags.
        by_names = sum_by(usage.use_ages, alike.names[usage.uses], len(order))
        by_names /= personomy.tags.lengths[order] ** 0.7
        if alike.vector is not None:
            newer_first = np.arange(len(order)) * -1e-11
            found.append(largest(alike.posts + newer_first, _BY_MEANING))
            found.append(largest(alike.posts + by_names + newer_first, _BY_MEANING + _BY_TAG_NAMES))
        self.ages = np.unique(np.concatenate(found))
        self.slots = order[self.ages]
        self._tags, self._owners = personomy.tags.held_by(self.slots)
        self._names = np.maximum(0, by_names[self.ages] - by_names.sum() / max(1, len(order)))

        # In each matrix the last row and column are the page's.
        self._words = cosines(terms, self.slots, personomy.terms, len(personomy))
        self._meaning = np.zeros_like(self._words)
        if alike.vector is not None:
            rows = personomy.rows.values[self.slots]
            vectors = np.vstack([personomy.meanings.table[rows], alike.vector])
            self._meaning = (vectors @ vectors.T).astype(np.float64) / SCALE**2
        self._shapes = np.append(personomy.shapes.values[self.slots], page.shape)
        self._days = (np.append(personomy.times.values[self.slots], at) - at) / _DAY
        self.likeness = np.maximum(self._words[-1, :-1] * 1.5, self._meaning[-1, :-1])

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
        words, meaning = self._words[-1, :-1], np.maximum(self._meaning[-1, :-1], 0)
        usage, size = self._personomy.usage, len(self._personomy.tags.names)
        centred = self._by_age - self._by_age.sum() / max(1, len(self._by_age))
        lately_alike = self.likeness * np.exp2(-self.ages / 10)
        return {
            "words_vote": self._vote(words**2, 0.02),
            "words_nearest": max_by(self._tags, words[self._owners], size),
            "meaning_vote": self._vote(np.expm1(9 * meaning), 10),
            "meaning_sharp_vote": self._vote(np.expm1(22 * meaning), 1000),
            "meaning_nearest": max_by(usage.uses, self._by_age[usage.use_ages], size),
            "meaning_mean": sum_by(usage.uses, centred[usage.use_ages], size)
            / (self._personomy.tags.counts + 1),
            "recent_alike": max_by(self._tags, lately_alike[self._owners], size),
            **self._regressions(),
        }

    def likeness_by_age(self) -> Array:
        likeness = self._by_age.copy()
        likeness[self.ages] = self.likeness
        return likeness

    def similar_with(self, tag: int) -> int:
        """How many clearly similar posts have this tag."""
        likeness = self.likeness[self._owners[self._tags == tag]]
        return int(np.count_nonzero(likeness >= _CLEARLY_SIMILAR))

    def _vote(self, weights: Array, abstention: float) -> Array:
        votes = sum_by(self._tags, weights[self._owners], len(self._personomy.tags.names))
        return np.asarray(np.sqrt(votes / (weights.sum() + abstention)))

    def _regressions(self) -> Signals:
        """Kernel ridge regression of every tag at once.

        Unlike a vote, it counts ten near copies about once, and lets a post that explains away a
        likeness count against its tags.
        """
        shares = self._personomy.usage.shares
        content = np.maximum(self._meaning, 0) ** 2 * 0.7 + self._meaning * 0.5 + self._words * 0.6
        shapes = shape_likeness(self._shapes[:, None], self._shapes)
        shaped = content * (0.7 + 0.3 * shapes) + 0.15 * shapes
        timed = self._with_time(content)
        (plain,) = _ridge(shaped, shaped[-1, :-1])
        lately, by_names = _ridge(timed, timed[-1, :-1], timed[-1, :-1] + 0.6 * self._names)
        return {
            "regression": self._predicted(plain, shares[1000]),
            "timed_regression": self._predicted(lately, shares[150]),
            "named_regression": self._predicted(by_names, shares[150]),
        }

    def _with_time(self, content: Array) -> Array:
        """Posts of one period are tagged alike, and those of one sitting more so."""
        ages = np.append(self.ages, -1).astype(np.float32)
        days = self._days.astype(np.float32)
        posts_apart = np.abs(ages[:, None] - ages)
        period = np.exp(np.maximum(-20, posts_apart / -200))
        sitting = np.exp(np.maximum(-20, (posts_apart + np.abs(days[:, None] - days)) / -3))
        closeness = 0.7 + 0.3 * period + 0.4 * sitting
        return np.asarray(content * closeness + 0.07 * (period + sitting))

    def _predicted(self, weights: Array, prior: Array) -> Array:
        fitted = sum_by(self._tags, weights[self._owners], len(prior))
        return np.asarray(fitted + (1 - weights.sum()) * prior)


def _ridge(kernel: Array, *to_page: Array) -> Array:
    """The weight of each neighbour, for each measure of its likeness to the page."""
    among = kernel[:-1, :-1] + _NOISE * np.eye(len(kernel) - 1)
    return np.asarray(np.linalg.solve(among, np.array(to_page).T).T)
