"""Linkwarden's JSON export. Its collections become folders."""

from collections.abc import Iterator

from folktag.formats.entries import Entry
from folktag.formats.records import read_records
from folktag.formats.tree import paths_of
from folktag.formats.values import fields, items, one_line, text


def read(collections: object) -> Iterator[Entry]:
    paths = paths_of(items(collections))
    for collection in map(fields, items(collections)):
        name = one_line(collection.get("name"))
        folder = list(paths.get(text(collection.get("id")), [name]))
        for number, link in enumerate(map(fields, items(collection.get("links"))), 1):
            # A link that Linkwarden itself imported keeps its first date in `importDate`.
            record = link | {"folders": [folder], "added": link.get("importDate")}
            yield from read_records([(f'entry {number} of "{name}"', record)])
