"""Karakeep's JSON export. Its lists become folders."""

from collections.abc import Iterable, Iterator

from folktag.formats.entries import Entry, Skipped
from folktag.formats.records import read_records
from folktag.formats.tree import paths_of
from folktag.formats.values import fields, items, one_line, text


def read(bookmarks: Iterable[object], lists: object) -> Iterator[Entry]:
    paths = paths_of(items(lists))
    for number, record in enumerate(map(fields, bookmarks), 1):
        place, content = f"entry {number}", fields(record.get("content"))
        if content.get("type") == "text":
            yield Skipped(place, f'a text note, not a link: "{one_line(content.get("text"))[:80]}"')
        else:
            folders = [list(paths.get(text(key), ())) for key in items(record.get("lists"))]
            given = {key: value for key, value in record.items() if value is not None}
            yield from read_records([(place, content | given | {"folders": folders})])
