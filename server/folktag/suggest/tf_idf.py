"""Likeness of posts by the rare terms that they share."""

import numpy as np

from folktag.suggest.arrays import Array, largest, sum_by
from folktag.suggest.incidence import Incidence
from folktag.suggest.usage import Usage


def idf(counts: Array, posts: int) -> Array:
    return np.asarray(np.log((posts + 1) / (counts + 0.5)))


def nearest(terms: list[str], index: Incidence, usage: Usage, limit: int) -> Array:
    """The ages of the posts that share the most rare terms, for their length."""
    ids = [index.id_of(term) for term in terms]
    slots, owners = index.holders_of_each(ids)
    weights = idf(index.counts[ids], len(usage.newest_first)) ** 2
    shared = sum_by(slots, weights[owners], len(index.lengths))
    sharers = np.flatnonzero(shared)
    ages = usage.ages[sharers]
    scores = shared[sharers] / np.sqrt(index.lengths[sharers])
    return np.asarray(ages[largest(scores - ages * 1e-10, limit)])


def cosines(terms: list[str], slots: Array, index: Incidence, posts: int) -> Array:
    """Between all these posts and, in the last row and column, a page with these terms."""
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
    products = matrix @ matrix.T
    np.fill_diagonal(products, 1)
    return np.asarray(products)
