"""How often two of the person's tags are on one post."""

import numpy as np

from folktag.suggest.arrays import Array, spans


class Cooccurrence:
    """A sparse matrix as sorted cell numbers and their counts. A tag co-occurs with itself."""

    def __init__(self) -> None:
        self._cells: Array = np.zeros(0, np.int64)
        self._counts: Array = np.zeros(0, np.float64)

    def count(self, tags: Array, posts: Array, step: int) -> None:
        """Adds (1) or takes away (-1) posts, given as `Incidence.held_by` returns them."""
        sizes = np.bincount(posts)
        others, owners = spans((np.cumsum(sizes) - sizes)[posts], sizes[posts])
        cells, counts = np.unique(tags[owners] << 32 | tags[others], return_counts=True)
        places = np.searchsorted(self._cells, cells)
        present = places < len(self._cells)
        present[present] = self._cells[places[present]] == cells[present]
        self._counts[places[present]] += step * counts[present]
        if not present.all():
            self._cells = np.insert(self._cells, places[~present], cells[~present])
            self._counts = np.insert(self._counts, places[~present], counts[~present])

    def rows(self, tags: Array) -> tuple[Array, Array, Array]:
        """For each pair: the index of its first tag in `tags`, its second tag, and its count."""
        starts = np.searchsorted(self._cells, tags << 32)
        places, owners = spans(starts, np.searchsorted(self._cells, (tags + 1) << 32) - starts)
        return owners, self._cells[places] & 0xFFFFFFFF, self._counts[places]

    def among(self, tags: Array, size: int) -> Array:
        """The counts between every two of these tags, given how many tag ids there are."""
        places = np.full(size, len(tags))
        places[tags] = np.arange(len(tags))
        owners, others, counts = self.rows(tags)
        matrix = np.zeros((len(tags), len(tags) + 1), np.float32)
        matrix[owners, places[others]] = counts
        return matrix[:, :-1]
