"""A lexicon of the person's own bookmarks, made to be looked over before it is written."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from folktag.core.bookmark import Bookmark, Folder
from folktag.core.errors import FolktagError
from folktag.core.folders import own_names
from folktag.core.tags import tag_key, tag_keys
from folktag.lexicon.file import open_lexicon


class Contents(NamedTuple):
    """All the text in a lexicon, commonest first."""

    tags: list[str]
    words: list[str]
    hosts: list[str]
    resources: int


def chosen(
    bookmarks: Iterable[Bookmark], tags: Sequence[str], folders: Sequence[str]
) -> list[Bookmark]:
    """Those that have any of the tags and lie in or below any of the folders, where given."""
    kept = list(bookmarks)
    if tags:
        keys = tag_keys(tags)
        kept = [bookmark for bookmark in kept if not keys.isdisjoint(map(tag_key, bookmark.tags))]
    if folders:
        starts = tuple(_joined((folder.strip("/"),)) for folder in folders)
        kept = [
            bookmark
            for bookmark in kept
            if any(
                _joined(path).startswith(starts) or _joined(own_names(path)).startswith(starts)
                for path in bookmark.folders
            )
        ]
    if not kept:
        limited = " with those tags or folders" if tags or folders else ""
        raise FolktagError(f"You have no bookmarks{limited}.")
    return kept


def _joined(folder: Folder) -> str:
    return "/".join(folder).casefold() + "/"


def contents(path: Path) -> Contents:
    with closing(open_lexicon(path)[0]) as db:

        def texts(query: str) -> list[str]:
            return [text for (text,) in db.execute(query)]

        return Contents(
            texts("SELECT spelling FROM tags ORDER BY id"),
            texts("SELECT key FROM words ORDER BY support DESC, key"),
            texts("SELECT key FROM hosts ORDER BY support DESC, key"),
            db.execute("SELECT count(*) FROM resources").fetchone()[0],
        )
