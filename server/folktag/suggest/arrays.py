"""The few array operations that numpy lacks."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Array = NDArray[Any]


class Column:
    """An array that grows at its end in amortised constant time."""

    def __init__(self, dtype: DTypeLike, width: tuple[int, ...] = ()) -> None:
        self._buffer = np.zeros((64, *width), dtype)
        self.values: Array = self._buffer[:0]

    def extend(self, values: ArrayLike) -> None:
        start = len(self.values)
        added = np.asarray(values)
        self.grow_to(start + len(added))
        self.values[start:] = added

    def grow_to(self, length: int) -> None:
        if length > len(self._buffer):
            self._buffer = np.zeros((length * 2, *self._buffer.shape[1:]), self._buffer.dtype)
            self._buffer[: len(self.values)] = self.values
        self.values = self._buffer[:length]


def spans(starts: Array, lengths: Array) -> tuple[Array, Array]:
    """Every position in the given ranges, and the index of the range that it belongs to."""
    owners = np.repeat(np.arange(len(starts)), lengths)
    shifts = starts - (np.cumsum(lengths) - lengths)
    return np.arange(len(owners)) + shifts[owners], owners


def largest(values: Array, limit: int) -> Array:
    """Where the largest values are, largest first."""
    if len(values) <= limit:
        return np.argsort(-values)
    chosen = np.argpartition(values, -limit)[-limit:]
    return chosen[np.argsort(-values[chosen])]


def sum_by(groups: Array, values: Array | None, size: int) -> Array:
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def max_by(groups: Array, values: Array, size: int) -> Array:
    """The largest value of each group, or zero."""
    best = np.zeros(size)
    np.maximum.at(best, groups, values.astype(np.float64, copy=False))
    return best


def probabilistic_sum_by(groups: Array, probabilities: Array, size: int) -> Array:
    """For each group, the chance that at least one of its independent events happens."""
    missed = np.ones(size)
    np.multiply.at(missed, groups, 1 - probabilities)
    return 1 - missed
