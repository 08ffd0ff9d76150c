"""Plain text with one address a line, alone or with a title (as in Markdown, Org and OneTab)."""

import io
import re
from collections.abc import Iterator
from itertools import islice

from folktag.core.bookmark import Bookmark
from folktag.formats.entries import Entry, Skipped, check_count

_BULLET = r"(?:[-*+]++\s++|\d++[.)]\s++)?"
_TITLED_LINK = re.compile(
    _BULLET + r"(?:\[\[(?P<org>[^\]\s]++)\]\[(?P<org_title>[^\]]*+)\]\]"
    r"|\[(?P<title>(?:[^\[\]]++|\[[^\[\]]*+\])*+)\]\((?P<url>\w++:(?:[^\s()]++|\([^\s()]*+\))++)[^)]*+\))"
    r"(?:\s*+<!-- TAGS: (?P<tags>[^>]*)-->)?"
)
_WEB_ADDRESS = re.compile(r'(?<![\w+.-])[A-Za-z][\w+.-]*+://[^\s<>"]++|(?<!\S)www\.\S++')
_OTHER_ADDRESS = re.compile(
    r"(?:javascript|mailto|about|data|magnet|tel):\S.*|(?:[\w-]++\.)++[a-z]{2,}+(?:/\S*+)?"
)
_AROUND = ' \t|,;:-–<>"*'


def recognises(data: bytes) -> bool:
    """Whether at least a third of the first lines have an address."""
    lines = [line for _, line in islice(_lines(data[: 1 << 16]), 100)]
    # JSON behind a comment has addresses too, but reading it as a list would lose its fields.
    found = sum("://" in line and '":' not in line and bool(_bookmarks(line)) for line in lines)
    return found > 0 and found >= len(lines) / 3


def read(data: bytes) -> Iterator[Entry]:
    check_count(data.count(b"\nhttp") + 1)
    for number, line in _lines(data):
        if found := _bookmarks(line):
            yield from found
        else:
            yield Skipped(f"line {number}", f'no address in "{line[:80]}"')


def _lines(data: bytes) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(io.TextIOWrapper(io.BytesIO(data), "utf-8", "replace"), 1):
        if (line := line.strip()) and not line.startswith("#"):
            yield number, line


def _bookmarks(line: str) -> list[Bookmark]:
    if link := _TITLED_LINK.match(line):
        rest = line[link.end() :].strip(_AROUND)
        title = link["title"] or link["org_title"] or ""
        return [
            Bookmark(link["url"] or link["org"], title, rest, tags=(link["tags"] or "").split(","))
        ]
    if _OTHER_ADDRESS.fullmatch(line):
        return [Bookmark(line)]
    urls = _WEB_ADDRESS.findall(line)
    title = " ".join(line.replace(urls[0], " ").strip(_AROUND).split()) if len(urls) == 1 else ""
    return [Bookmark(url, title) for url in urls]
