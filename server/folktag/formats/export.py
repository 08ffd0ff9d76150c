"""The formats that Folktag writes."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import islice

from folktag.core.bookmark import Bookmark
from folktag.formats import netscape_export, own_csv, own_json

FORMATS = {"json": "application/json", "html": "text/html", "csv": "text/csv"}
"""Each format's media type."""

_WRITERS = {"json": own_json.write, "html": netscape_export.write, "csv": own_csv.write}


def encoded(bookmarks: Iterable[Bookmark], format_: str, as_file: bool = False) -> Iterator[bytes]:
    """The export in UTF-8, in pieces."""
    # Excel needs a byte-order mark to read UTF-8, but the next program in a pipe would trip on it.
    if as_file and format_ == "csv":
        yield codecs.BOM_UTF8
    parts = _WRITERS[format_](bookmarks)
    while piece := list(islice(parts, 100)):
        yield "".join(piece).encode()
