"""Divides posts into those to learn from and those to score."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.lexicon.posts import Post
from folktag.suggest.post import tagged_post

_TESTED_SHARE = 0.2
_MOST_TESTED = 1000


class Posted(NamedTuple):
    user: str
    bookmark: Bookmark


@dataclass
class Person:
    earlier: list[Bookmark] = field(default_factory=list)
    tested: list[Bookmark] = field(default_factory=list)


def from_dump(posts: Iterable[Post]) -> list[Posted]:
    return in_order(
        Posted(p.user, Bookmark(p.url, p.title, p.description, tags=list(p.tags), added=p.time))
        for p in posts
    )


def in_order(posts: Iterable[Posted]) -> list[Posted]:
    """Those with something to learn from, oldest first. Ties keep their order."""
    labelled = (post for post in posts if tagged_post(post.bookmark).labels)
    return sorted(labelled, key=lambda post: post.bookmark.added or 0)


def first_tag_as_folder(posts: Iterable[Posted]) -> list[Posted]:
    """The same posts, as someone with folders and no tags would have filed them."""
    return in_order(
        Posted(user, replace(b, tags=[], folders=[(b.tags[0],)]) if b.tags else b)
        for user, b in posts
    )


def split(posts: Sequence[Posted], last: int | None) -> tuple[Sequence[Posted], Sequence[Posted]]:
    count = last or min(_MOST_TESTED, int(len(posts) * _TESTED_SHARE))
    if not posts or not count:
        raise FolktagError(f"There are only {len(posts)} tagged bookmarks; 5 or more are needed.")
    return posts[:-count], posts[-count:]


def by_person(earlier: Sequence[Posted], tested: Sequence[Posted]) -> list[Person]:
    """Everyone who has a post to score."""
    people = {user: Person() for user, _ in tested}
    for number, (user, bookmark) in enumerate((*earlier, *tested), 1):
        if person := people.get(user):
            part = person.earlier if number <= len(earlier) else person.tested
            part.append(replace(bookmark, id=number))
    return list(people.values())
