"""One person's own export, in any format that `folktag import` reads."""

from collections.abc import Iterator
from pathlib import Path

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.formats.detect import read_file
from folktag.formats.entries import MAX_BYTES, NotRecognised
from folktag.lexicon.dumps.reading import Reading
from folktag.lexicon.dumps.unpack import members, stored_files
from folktag.lexicon.own import own_posts
from folktag.lexicon.posts import Post


def read(export: Path, export_name: str, reading: Reading, owner: str) -> Iterator[Post]:
    """Among several files, those that are not exports, such as a README, are passed over."""
    if reading.max_unpacked and reading.max_unpacked < MAX_BYTES:
        # `read_file` knows only its own limit, so measure first.
        for member in members(export, export_name, reading):
            while member.stream.read(1 << 20):
                pass
    bookmarks, refusal = [], "It is empty."
    for name, path in stored_files(export, export_name, reading):
        try:
            for entry in read_file(path, name=name):
                if isinstance(entry, Bookmark):
                    bookmarks.append(entry)
                else:
                    reading.bad_row(f"{name}, {entry.place}", entry.reason)
        except NotRecognised as error:
            refusal = str(error.__cause__)
        except FolktagError as error:
            raise FolktagError(str(error.__cause__)) from error
    if not bookmarks:
        raise FolktagError(
            f"{refusal} Nor is it a BibSonomy, HetRec, Stack Exchange, TagRec or JSON Lines dump."
        )
    return own_posts(bookmarks, owner, reading.folders_as_tags)
