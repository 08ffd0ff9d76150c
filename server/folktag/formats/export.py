"""The formats that Folktag writes."""

import codecs
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import islice

from folktag.core.bookmark import Bookmark

FORMATS = {"json": "application/json", "html": "text/html", "csv": "text/csv"}
"""Each format's media type."""

_WRITERS = {"json": "own_json", "html": "netscape_export", "csv": "own_csv"}


def encoded(bookmarks: Iterable[Bookmark], format_: str, as_file: bool = False) -> Iterator[bytes]:
    """The export in UTF-8, in pieces."""
    # Excel needs a byte-order mark to read UTF-8, but the next program in a pipe would trip on it.
    if as_file and format_ == "csv":
        yield codecs.BOM_UTF8
    parts = import_module(f"folktag.formats.{_WRITERS[format_]}").write(bookmarks)
    while piece := list(islice(parts, 200)):
        yield b"".join(map(str.encode, piece))
