"""Posts as JSON Lines. A post without a `user` is the file owner's own."""

from collections.abc import Iterator
from typing import Any

import msgspec

from folktag.formats.dates import read_date
from folktag.formats.values import flag
from folktag.lexicon.dumps.reading import Member, Reading
from folktag.lexicon.posts import Post


class _Line(msgspec.Struct):
    tags: list[str | int]
    user: str | int | None = None
    url: str | None = None
    title: str | int | None = None
    description: str | None = None
    time: Any = None
    private: Any = None
    is_private: Any = None


_decode = msgspec.json.Decoder(_Line).decode
_BAD_JSON = (msgspec.DecodeError, RecursionError)


def recognises(opening: str) -> bool:
    """A JSON document may have a line that is a whole post, but only before a closing bracket."""
    for line in opening.splitlines()[:100]:
        try:
            post = _decode(line)
        except _BAD_JSON:
            if line.startswith("[") or line.rstrip().endswith(("[", "{")):
                return False
            continue
        if post.url or post.title:
            return True
    return False


def read(member: Member, reading: Reading, owner: str) -> Iterator[Post]:
    for number, text in member.lines(reading):
        try:
            line = _decode(text)
        except _BAD_JSON as error:
            if not text.isspace():
                reading.bad_line(member, number, text, str(error))
            continue
        if not line.url and not line.title:
            reading.bad_row(f"{member.name}, line {number}", "neither `url` nor `title`")
        elif not ((private := line.private or line.is_private) and flag(private)):
            personal = line.user in (None, "")
            yield Post(
                f"{owner}/{member.name}" if personal else str(line.user),
                (line.url or "").strip(),
                str(line.title or ""),
                list(map(str, line.tags)),
                read_date(line.time),
                line.description or "",
                personal,
            )
