"""Cleans posts as the paper does, and writes them where the counting engine can read them."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import msgspec

from folktag.core.tags import is_marker, match_key
from folktag.core.urls import host_of
from folktag.core.words import word_keys
from folktag.lexicon.file import url_hash
from folktag.lexicon.posts import Post
from folktag.lexicon.privacy import Privacy, shareable

# Pairs grow with the product of these, so one absurd post must not set the cost of a build.
MAX_TAGS = 50
MAX_WORDS = 50
MAX_LENGTH = 100
_MAX_TITLE = 2000
_MAX_HOST = 253
_USELESS = frozenset({"imported", "systemimported", "systemunfiled"})

COLUMNS = {
    "person": "VARCHAR",
    "time": "BIGINT",
    "resource": "BIGINT",
    "listed": "BOOLEAN",
    "host": "VARCHAR",
    "words": "VARCHAR[]",
    "tags": "VARCHAR[]",
    "spellings": "VARCHAR[]",
    "personal": "BOOLEAN",
}


class _Row(msgspec.Struct):
    person: str
    time: int | None
    resource: int
    listed: bool
    """Whether the resource may be looked up by its URL."""
    host: str | None
    words: list[str]
    tags: list[str]
    spellings: list[str]
    personal: bool


def stage(posts: Iterable[Post], path: Path, privacy: Privacy) -> tuple[int, int]:
    """Returns how many posts were written, and how many had no usable tag."""
    encode = msgspec.json.Encoder().encode
    written = untagged = 0
    with path.open("wb") as file:
        for post in posts:
            if post.personal:
                post = shareable(post, privacy)
            tags = dict(filter(None, map(_cleaned, post.tags[:MAX_TAGS])))
            if not tags:
                untagged += 1
                continue
            written += 1
            listed = bool(post.url) and (privacy.addresses or not post.personal)
            keys = word_keys(post.title[:_MAX_TITLE])[:MAX_WORDS]
            row = _Row(
                person=post.user[-_MAX_TITLE:],
                time=post.time,
                resource=url_hash(post.url) if post.url else written,
                listed=listed,
                host=(host_of(post.url)[:_MAX_HOST] or None) if listed else None,
                words=[key for key in keys if len(key) <= MAX_LENGTH],
                tags=list(tags),
                spellings=list(tags.values()),
                personal=post.personal,
            )
            file.write(encode(row) + b"\n")
    return written, untagged


@lru_cache(maxsize=1 << 16)
def _cleaned(tag: str) -> tuple[str, str] | None:
    """The tag's matching form and spelling, or None if it is of no use to anyone else."""
    spelling = " ".join(tag.split()).strip(",;\"'")
    key = match_key(spelling)
    usable = (
        any(character.isalnum() for character in key)
        and max(len(key), len(spelling)) <= MAX_LENGTH
        and spelling.replace("\u200c", "").replace("\u200d", "").isprintable()
        and key not in _USELESS
        and not is_marker(spelling)
    )
    return (key, spelling) if usable else None
