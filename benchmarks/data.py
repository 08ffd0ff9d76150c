"""Real titles and tags, as one person's bookmarks."""

import random
from collections.abc import Iterable
from itertools import cycle, islice
from pathlib import Path

from folktag.core.bookmark import Bookmark
from folktag.core.urls import is_web, url_key
from folktag.formats.export import encoded
from folktag.lexicon.dumps import read_dump

HELD_OUT = 400
"""So many posts are never imported. They are the pages to ask about and to save."""


def load_posts(paths: Iterable[Path], size: int) -> list[Bookmark]:
    """Shuffled with a fixed seed. If there are too few, some repeat under other addresses."""
    distinct = {
        url_key(post.url): post
        for path in paths
        for post in read_dump(path)
        if is_web(post.url) and post.title and post.tags
    }
    real = list(distinct.values())
    random.Random(0).shuffle(real)
    chosen = real[:HELD_OUT] + list(islice(cycle(real[HELD_OUT:]), size))
    return [
        Bookmark(
            post.url if place < len(real) else f"{post.url}#{place}",
            post.title,
            post.description,
            # One in twenty is left for the backlog, and one in four is also in a folder.
            tags=list(post.tags) if place % 20 or place < HELD_OUT else [],
            folders=[] if place % 4 != 1 else [("Bookmarks bar", post.tags[0])],
            added=post.time,
        )
        for place, post in enumerate(chosen)
    ]


def write_export(path: Path, bookmarks: Iterable[Bookmark]) -> Path:
    """In the format that the name ends in."""
    with path.open("wb") as file:
        file.writelines(encoded(bookmarks, path.suffix[1:]))
    return path
