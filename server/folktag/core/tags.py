"""Tag identity, and the looser form in which tags are matched."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_MARKER = re.compile(r"(?:system|for|via|linkding):\S.*|ifttt|no_tag", re.IGNORECASE)


@lru_cache(maxsize=1 << 16)
def tag_key(tag: str) -> str:
    """Equal for tags that differ only in case or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", tag).casefold())


@lru_cache(maxsize=1 << 17)
def match_key(text: str) -> str:
    """The papers' letters-and-digits form, with a final `+` or `#` kept."""
    if text.isascii() and text.isalnum():
        return text.lower()
    folded = tag_key(text).strip()
    # Vowel signs in Indic scripts and Thai are marks, which `isalnum` would drop.
    letters = "".join(c for c in folded if unicodedata.category(c)[0] in "LNM")
    return letters + folded[len(folded.rstrip("+#")) :] if letters else folded


def distinct_tags(tags: Iterable[str]) -> list[str]:
    """Trims each tag, drops empty ones, and keeps the first spelling of each."""
    spellings: dict[str, str] = {}
    for tag in tags:
        key, trimmed = _trimmed(tag)
        if trimmed and key not in spellings:
            spellings[key] = trimmed
    return list(spellings.values())


def tag_keys(tags: Iterable[str]) -> set[str]:
    """The keys of tags as a person or a file gave them, untrimmed."""
    return set(map(tag_key, distinct_tags(tags)))


@lru_cache(maxsize=1 << 16)
def _trimmed(tag: str) -> tuple[str, str]:
    """The cache also lets all the bookmarks of an import share one string for each tag."""
    trimmed = " ".join(tag.split())
    return tag_key(trimmed), trimmed


def is_marker(tag: str) -> bool:
    """Whether a service added this tag for its own use. Markers are kept but never suggested."""
    return _MARKER.fullmatch(tag) is not None
