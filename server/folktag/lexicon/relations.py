"""One word's entries as the paper's Tables 1 and 2 show them."""

from itertools import islice

import msgspec

from folktag.core.tags import match_key
from folktag.lexicon.community import Community
from folktag.lexicon.entries import Counts


class Related(msgspec.Struct):
    occurrence: float = 0
    confidences: dict[str, float] = {}
    """By each tag's usual spelling, highest first."""


class Relations(msgspec.Struct):
    word: str
    people: int
    prior: float | None
    tag_to_tag: Related
    title_to_tag: Related


def relations(community: Community, word: str, limit: int) -> Relations:
    def spelled(key: str) -> str:
        entry = community.tag(key)
        return entry.spelling if entry else key

    def related(counts: Counts) -> Related:
        top = islice(counts.tags.items(), limit)
        return Related(counts.support, {spelled(key): n / counts.support for key, n in top})

    key = match_key(word)
    tag, title = community.tag(key), community.word(key)
    return Relations(
        key,
        people=tag.people if tag else 0,
        prior=title.chosen / title.related.support if title else None,
        tag_to_tag=related(tag.related) if tag else Related(),
        title_to_tag=related(title.related) if title else Related(),
    )
