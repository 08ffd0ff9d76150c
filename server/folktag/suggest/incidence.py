"""Which posts hold which names, readable in both directions."""

from array import array
from collections.abc import Iterable, Sequence

import numpy as np

from folktag.suggest.arrays import Array, Column, spans

NONE = 0
"""The id of every name that no post holds."""


class Incidence:
    """Posts are numbered by slot, in order of arrival. A removed post's slot stays empty."""

    def __init__(self) -> None:
        self.names = [""]
        self._ids: dict[str, int] = {}
        self._slots_by_id = [array("i")]
        self._counts = Column(np.float64)
        self._counts.grow_to(1)
        self._entries = Column(np.int32)
        self._starts = Column(np.int64)
        self._lengths = Column(np.int64)

    @property
    def counts(self) -> Array:
        """How many posts hold each name."""
        return self._counts.values

    @property
    def lengths(self) -> Array:
        """How many names each post holds."""
        return self._lengths.values

    def append(self, posts: Sequence[Iterable[str]]) -> None:
        ids, names, slots_by_id = self._ids, self.names, self._slots_by_id
        entries: list[int] = []
        bounds = [0]
        for slot, held in enumerate(posts, len(self.lengths)):
            for name in held:
                name_id = ids.get(name)
                if name_id is None:
                    name_id = ids[name] = len(names)
                    names.append(name)
                    slots_by_id.append(array("i"))
                slots_by_id[name_id].append(slot)
                entries.append(name_id)
            bounds.append(len(entries))
        added = np.array(entries, np.int32)
        self._starts.extend(np.array(bounds[:-1]) + len(self._entries.values))
        self._lengths.extend(np.diff(bounds))
        self._entries.extend(added)
        self._counts.grow_to(len(names))
        np.add.at(self.counts, added, 1.0)

    def remove(self, slots: Array) -> None:
        ids, _ = self.held_by(slots)
        np.subtract.at(self.counts, ids, 1.0)
        self.lengths[slots] = 0
        for name_id in set(ids.tolist()):
            holders = self.holders(name_id)
            self._slots_by_id[name_id] = array("i", holders[self.lengths[holders] > 0].tobytes())

    def id_of(self, name: str) -> int:
        name_id = self._ids.get(name, NONE)
        return name_id if self._slots_by_id[name_id] else NONE

    def count_of(self, name: str) -> int:
        return len(self._slots_by_id[self._ids.get(name, NONE)])

    def holders(self, name_id: int) -> Array:
        """The slots of the posts that hold this name."""
        return np.frombuffer(self._slots_by_id[name_id].tobytes(), np.int32)

    def holders_of_each(self, ids: Sequence[int]) -> tuple[Array, Array]:
        """The slots that hold any of these names, each with the index of its name in `ids`."""
        lists = [self._slots_by_id[name_id] for name_id in ids]
        slots = np.frombuffer(b"".join(lists), np.int32).astype(np.int64)
        return slots, np.repeat(np.arange(len(ids)), [len(found) for found in lists])

    def held_by(self, slots: Array) -> tuple[Array, Array]:
        """The ids that these posts hold, each with the index of its post in `slots`."""
        positions, owners = spans(self._starts.values[slots], self.lengths[slots])
        return self._entries.values[positions].astype(np.int64), owners
