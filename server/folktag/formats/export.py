"""The formats that Folktag writes."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from folktag.core.bookmark import Bookmark
from folktag.formats import netscape_export, own_csv, own_json


class Format(NamedTuple):
    write: Callable[[Iterable[Bookmark]], Iterator[str]]
    media_type: str
    file_encoding: str = "utf-8"


FORMATS = {
    "json": Format(own_json.write, "application/json"),
    "html": Format(netscape_export.write, "text/html"),
    # Without a byte-order mark, Excel reads a file in the system's old code page.
    "csv": Format(own_csv.write, "text/csv", "utf-8-sig"),
}
