"""What a lexicon knows about one word, tag, host or resource. Tags are in matching form."""

from typing import NamedTuple


class Counts(NamedTuple):
    """`tags[t] / support` is the paper's confidence. Counts are weighted, so may be fractions."""

    support: float
    tags: dict[str, float]


NO_COUNTS = Counts(0, {})


class TagEntry(NamedTuple):
    spelling: str
    people: int
    posts: float
    related: Counts
    """Tag-to-Tag, counted over resources. Holds the tag itself."""


class WordEntry(NamedTuple):
    chosen: float
    """How many of the posts with this word in their title also have it as a tag."""
    related: Counts
    """Title-to-Tag. Its support is the number of posts with this word in their title."""
