"""Finds tags that look like two names for one thing."""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from folktag.core.plurals import singulars
from folktag.core.tags import is_marker, match_key
from folktag.store import index, tags
from folktag.store.database import reading

_BRITISH = (
    (re.compile(r"(?<=\w{3})our"), "or"),
    (re.compile(r"(?<=\w{3}[iy])s(?=e|ing|ation)"), "z"),
    (re.compile(r"(?<=\w{2}[tb])re$"), "er"),
    (re.compile(r"(?<=\w{3}e)ll(?=ing|ed|er)"), "l"),
)
# Two tags have the same use if nearly every bookmark with one has both.
_LEAST_TOGETHER = 5
_LEAST_OVERLAP = 0.8
_MOST_TAGS_COMPARED = 20


class Proposal(NamedTuple):
    sources: list[str]
    target: str
    reason: str


def propose(db: sqlite3.Connection) -> list[Proposal]:
    """The surest kinds first, each into its most used tag. No tag is in two proposals."""
    with reading(db):
        uses = {tag.name: tag.count for tag in tags.listing(db) if not is_marker(tag.name)}
        kinds = {
            "separators": _alike(uses, _letters),
            "plural": _plurals(uses),
            "spelling": [*_alike(uses, _american), *_slips(uses)],
            "same use": list(_used_together(db, uses)),
        }
    rank = {name: place for place, name in enumerate(uses)}
    taken: set[str] = set()
    proposals = []
    for reason, groups in kinds.items():
        ordered = (sorted(group, key=rank.__getitem__) for group in groups)
        for target, *sources in sorted(ordered, key=lambda group: rank[group[0]]):
            if taken.isdisjoint([target, *sources]):
                taken.update([target, *sources])
                proposals.append(Proposal(sources, target, reason))
    return proposals


def _letters(name: str) -> str:
    """Keeps what tells `.net` from `net`, and `1.0` from `10`."""
    lead = "" if name[0].isalnum() else name[0]
    return lead + match_key(re.sub(r"(?<=\d)\W(?=\d)", "x", name))


def _american(name: str) -> str:
    letters = index.fold(_letters(name)) if name[0].isalnum() else name
    for pattern, replacement in _BRITISH:
        letters = pattern.sub(replacement, letters)
    return letters


def _alike(names: Iterable[str], form: Callable[[str], str]) -> list[list[str]]:
    groups = defaultdict(list)
    for name in names:
        groups[form(name)].append(name)
    return [group for group in groups.values() if len(group) > 1]


def _plurals(names: Iterable[str]) -> list[list[str]]:
    by_letters = {_letters(name): name for name in names}
    return [
        [name, by_letters[singular]]
        for letters, name in by_letters.items()
        for singular in singulars(letters)
        if singular in by_letters
    ]


def _slips(uses: dict[str, int]) -> Iterator[list[str]]:
    """A rare tag that is a common one with a letter dropped, added or swapped inside it.

    A changed letter or ending more often makes another word: `testing`, `texting`; `linker`.
    """
    words = {
        letters: name
        for name in uses
        if (letters := _letters(name)).isascii() and letters.isalpha() and 5 <= len(letters) <= 40
    }
    for word, name in words.items():
        for place in range(1, len(word) - 1):
            start, letter, rest = word[:place], word[place], word[place + 1 :]
            for variant in (start + rest, start + rest[0] + letter + rest[1:]):
                if variant != word and (other := words.get(variant)):
                    rare, common = sorted((uses[name], uses[other]))
                    if rare <= 2 and common >= 3 * max(rare, 1):
                        yield [name, other]


def _used_together(db: sqlite3.Connection, uses: dict[str, int]) -> Iterator[list[str]]:
    together: Counter[tuple[str, str]] = Counter()
    for (lines,) in db.execute("SELECT tags FROM bookmarks WHERE instr(tags, char(10))"):
        names = [name for name in lines.split("\n") if uses.get(name, 0) >= _LEAST_TOGETHER]
        if len(names) <= _MOST_TAGS_COMPARED:
            together.update(combinations(sorted(names), 2))
    for (first, second), both in together.items():
        if both >= max(_LEAST_TOGETHER, _LEAST_OVERLAP * (uses[first] + uses[second] - both)):
            yield [first, second]
