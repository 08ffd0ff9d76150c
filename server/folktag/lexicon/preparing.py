"""Makes a verified lexicon file from what a source gave: a lexicon, or a raw dump."""

import re
from collections.abc import Iterator
from pathlib import Path

from folktag.core.errors import FolktagError
from folktag.core.urls import is_web
from folktag.lexicon.build import build_from_posts
from folktag.lexicon.download import check_size
from folktag.lexicon.dumps import posts_in
from folktag.lexicon.dumps.reading import Reading
from folktag.lexicon.dumps.unpack import is_seven_zip, members
from folktag.lexicon.file import SUFFIX, About, has_lexicon_header, verify
from folktag.lexicon.posts import Post
from folktag.lexicon.privacy import UNFILTERED
from folktag.lexicon.sources import Source, name_from
from folktag.lexicon.steps import Steps

UNPACKED_FACTOR = 10
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_EXPORT = re.compile(r"NETSCAPE-Bookmark-file|<title>\w+ Export</title>", re.IGNORECASE)


def prepare(source: Source, path: Path, draft: Path, max_bytes: int, steps: Steps) -> About:
    reading = Reading(
        progress=steps.advance,
        scratch=draft.parent,
        max_unpacked=UNPACKED_FACTOR * max_bytes,
        strict=True,
    )
    steps.start(f"Reading {source.file_name}")
    if _copy_lexicon(source, path, draft, max_bytes, reading):
        steps.start("Verifying")
        return verify(draft, source.file_name)
    # The result stays in the person's own data folder, so there is nobody to hide anything from.
    about, _ = build_from_posts(
        _sound_posts(path, source.file_name, reading),
        draft,
        name=name_from(source.file_name),
        sources=[source.file_name],
        licences=reading.licences,
        privacy=UNFILTERED,
        announce=steps.start,
    )
    if reading.bad_rows:
        steps.tell(reading.about_bad_rows())
    return about


def _copy_lexicon(source: Source, path: Path, draft: Path, limit: int, reading: Reading) -> bool:
    """Whether the source is a lexicon, perhaps compressed. If so it is copied to `draft`."""
    if is_seven_zip(path):  # Looking inside would mean unpacking it twice.
        return False
    for member in members(path, source.file_name, reading):
        if has_lexicon_header(member.head):
            with draft.open("wb") as file:
                while chunk := member.stream.read(1 << 20):
                    check_size(file.tell() + len(chunk), limit)
                    file.write(chunk)
            return True
        opening = member.opening[:2000]
        is_page = opening.startswith("<") and _WEB_PAGE.search(opening)
        if is_page and is_web(source.location) and not _EXPORT.search(opening):
            raise FolktagError(
                "The server sent an HTML page, such as an error or a login form, not the file."
            )
        if source.file_name.endswith(SUFFIX):
            what = "an HTML page" if is_page else "cut short, damaged or of another kind"
            raise FolktagError(f"It is not a lexicon: it is {what}.")
        break
    return False


def _sound_posts(path: Path, name: str, reading: Reading) -> Iterator[Post]:
    yield from posts_in(path, name, reading)
    if reading.bad_rows > reading.posts:
        raise FolktagError(f"Most of its rows can't be read, as in {reading.examples[0]}.")
