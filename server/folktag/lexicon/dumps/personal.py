"""One person's own export, in any format that `folktag import` reads."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from folktag.core.bookmark import Bookmark
from folktag.formats.detect import read_file
from folktag.formats.entries import NotRecognised, check_size
from folktag.lexicon.dumps.reading import Member, Reading
from folktag.lexicon.own import own_posts
from folktag.lexicon.posts import Post


def read(path: Path, name: str, reading: Reading, owner: str) -> Iterator[Post]:
    bookmarks = []
    for entry in read_file(path, name=name):
        if isinstance(entry, Bookmark):
            bookmarks.append(entry)
        else:
            reading.bad_row(f"{name}, {entry.place}", entry.reason)
    yield from own_posts(bookmarks, owner, reading.folders_as_tags)


def read_packed(members: Iterator[Member], reading: Reading, owner: str) -> Iterator[Post]:
    """An archive's files that are not exports, such as a README, are passed over."""
    refusal, found = NotRecognised("It is empty."), False
    with TemporaryDirectory(prefix=".folktag-unpack-", dir=reading.scratch) as scratch:
        copy = Path(scratch, "export")
        for member in members:
            with copy.open("wb") as file:
                while chunk := member.stream.read(1 << 20):
                    file.write(chunk)
                    check_size(file.tell())
            try:
                yield from read(copy, member.name, reading, owner)
                found = True
            except NotRecognised as error:
                refusal = error
    if not found:
        raise refusal
