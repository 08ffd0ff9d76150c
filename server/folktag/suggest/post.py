"""A bookmark as the rankers learn from it."""

from collections.abc import Iterable
from typing import NamedTuple

from folktag.core.bookmark import Bookmark, Folder
from folktag.core.folders import own_names
from folktag.core.tags import is_marker, match_key

# Co-occurrence grows with the square of a post's tags.
_MOST_LABELS = 50


class Post(NamedTuple):
    id: int
    time: int
    url: str
    title: str
    labels: dict[str, str]
    """What the person filed it under: matching form to name."""
    folders: tuple[Folder, ...] = ()


def labels_of(names: Iterable[str]) -> dict[str, str]:
    return {match_key(name): name for name in names if name.strip() and not is_marker(name)}


def tagged_post(bookmark: Bookmark) -> Post:
    """Labelled with the tags that the person chose or, if there are none, its folders' names."""
    labels = labels_of(tag for tag in bookmark.tags if tag not in bookmark.auto_tags)
    names = (name for folder in bookmark.folders for name in own_names(folder))
    return _post(bookmark, labels or labels_of(names), ())


def filed_post(bookmark: Bookmark) -> Post:
    """Labelled with the innermost name of each of its folders."""
    folders = tuple(folder for folder in bookmark.folders if own_names(folder))
    return _post(bookmark, labels_of(folder[-1] for folder in folders), folders)


def _post(bookmark: Bookmark, labels: dict[str, str], folders: tuple[Folder, ...]) -> Post:
    if len(labels) > _MOST_LABELS:
        labels = dict(list(labels.items())[:_MOST_LABELS])
    return Post(bookmark.id, bookmark.added or 0, bookmark.url, bookmark.title, labels, folders)
