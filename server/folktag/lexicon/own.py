"""A person's bookmarks as posts."""

from collections.abc import Iterable, Iterator

from folktag.core.bookmark import Bookmark
from folktag.core.folders import folder_tags
from folktag.core.urls import url_key
from folktag.lexicon.posts import Post


def own_posts(
    bookmarks: Iterable[Bookmark], owner: str, folders_as_tags: bool = False
) -> Iterator[Post]:
    """One post for each page, without private pages and without tags accepted in bulk.

    An export lists a page once for each folder. Counting each would let a single page past the
    privacy filter's minimum.
    """
    copies: dict[str, list[Bookmark]] = {}
    for bookmark in bookmarks:
        copies.setdefault(url_key(bookmark.url), []).append(bookmark)
    for same in copies.values():
        if any(copy.private for copy in same):
            continue
        tags = [tag for copy in same for tag in copy.tags if tag not in copy.auto_tags]
        if folders_as_tags:
            tags += folder_tags(path for copy in same for path in copy.folders)
        first = same[0]
        tags = list(dict.fromkeys(tags))
        yield Post(owner, first.url, first.title, tags, first.added, first.description, True)
