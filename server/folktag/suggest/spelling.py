"""How the person writes tags: the ones they have, and so the ones they don't have yet."""

import re
from collections import Counter, defaultdict
from functools import lru_cache

from folktag.core.words import is_unspaced

_SEPARATORS = re.compile(r"[\s_/-]+")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_HABITS = {
    "-": re.compile(r"\w-\w"),
    " ": re.compile(r"\w \w"),
    "_": re.compile(r"\w_\w"),
    "camel": _HUMP,
    "capital": re.compile(r"^[A-Z]"),
    "lower": re.compile(r"^[a-z]"),
}
_JOINERS = ("-", " ", "_", "camel")


@lru_cache(maxsize=1 << 15)
def name_parts(name: str) -> tuple[str, ...]:
    """The words that a tag is made of, as far as its spelling shows."""
    return tuple(part for part in _SEPARATORS.split(_HUMP.sub(" ", name)) if part)


def spoken(name: str) -> str:
    """A tag as the embedding model reads it."""
    return " ".join(part for part in _SEPARATORS.split(name[:80].lower()) if part)


class Spellings:
    """The commonest spelling of each matching form."""

    def __init__(self) -> None:
        self.usual: dict[str, str] = {}
        self._counts: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._unsettled: set[str] = set()
        self._habits: Counter[str] = Counter()

    def count(self, names: dict[str, str], step: int) -> None:
        for key, name in names.items():
            counts = self._counts[key]
            counts[name] = counts.get(name, 0) + step
        self._unsettled.update(names)

    def settle(self) -> dict[str, tuple[str | None, str | None]]:
        """Brings `usual` up to date. Returns the old and new spelling wherever they differ."""
        changes: dict[str, tuple[str | None, str | None]] = {}
        for key in self._unsettled:
            count, name = max((count, name) for name, count in self._counts[key].items())
            old, new = self.usual.pop(key, None), name if count else None
            if new is not None:
                self.usual[key] = new
            if old != new:
                changes[key] = old, new
                self._habits.subtract(_habits_in(old))
                self._habits.update(_habits_in(new))
        self._unsettled.clear()
        return changes

    def joiner(self) -> str:
        """What the person puts between the words of a tag: "-", " ", "_", "camel" or ""."""
        commonest = max(_JOINERS, key=lambda joiner: self._habits[joiner])
        runs_together = len(self.usual) >= 30 and self._habits[commonest] < 0.03 * len(self.usual)
        return "" if runs_together else commonest

    def avoids_unspaced(self) -> bool:
        return self._habits["unspaced"] < 0.1 * (len(self.usual) - 2)

    def in_style(self, name: str) -> str:
        """A tag that the person has never used, written the way they write the others."""
        parts = [part for part in _SEPARATORS.split(name) if part]
        if not parts or is_unspaced(name):
            return name
        joiner = self.joiner()
        if self._habits["capital"] > self._habits["lower"]:
            parts = [_capitalised(part) for part in parts]
        else:
            parts = [part.lower() for part in parts]
        if joiner == "camel":
            return parts[0] + "".join(map(_capitalised, parts[1:]))
        return joiner.join(parts)


def _capitalised(word: str) -> str:
    return word.capitalize() if word.islower() and word[0].isascii() else word


def _habits_in(name: str | None) -> list[str]:
    if not name:
        return []
    habits = [habit for habit, pattern in _HABITS.items() if pattern.search(name)]
    return [*habits, "unspaced"] if is_unspaced(name) else habits
