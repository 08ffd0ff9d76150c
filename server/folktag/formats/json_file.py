"""Tells the JSON formats apart, and reads JSON Lines."""

import io
import re
from collections.abc import Iterator
from itertools import islice

import msgspec

from folktag.core.errors import FolktagError
from folktag.formats import chrome, firefox_json, karakeep, linkwarden, own_json
from folktag.formats.entries import Entry, NotRecognised, Skipped, check_count
from folktag.formats.json_values import decode, without_half_characters
from folktag.formats.layouts import has_address
from folktag.formats.records import read_records
from folktag.formats.values import fields

_START = re.compile(rb'\s*+(?:\{\s*+["}]|\[\s*+[{\["\]])')
_LISTS = ("bookmarks", "results", "items", "links", "posts", "entries", "articles", "list", "data")
# Members stay undecoded until they are read, which keeps a large export's memory small.
_OUTLINE = list[msgspec.Raw] | dict[str, msgspec.Raw]


def recognises(data: bytes) -> bool:
    return _START.match(data) is not None


def read(data: bytes) -> Iterator[Entry]:
    data = without_half_characters(data)
    if _is_json_lines(data):
        return _read_lines(data)
    top = decode(data, _OUTLINE)
    if isinstance(top, list):
        return _read_list(top)
    if "roots" in top:
        return chrome.read(decode(top["roots"]))
    if "children" in top:
        return firefox_json.read([decode(data)])
    if "collections" in top and "bookmarks" not in top:
        return linkwarden.read(decode(top["collections"]))
    for name in _LISTS:
        if name in top and bytes(memoryview(top[name])[:1]) in b"[{":
            members = decode(top[name], _OUTLINE)
            return _read_list(members if isinstance(members, list) else list(members.values()), top)
    if has_address(top):
        return read_records([("line 1", decode(data))])
    raise NotRecognised(
        f"It is JSON without a list of bookmarks (keys: {', '.join(islice(top, 8))[:200]})."
    )


def _read_list(
    members: list[msgspec.Raw], around: dict[str, msgspec.Raw] | None = None
) -> Iterator[Entry]:
    check_count(len(members))
    around = around or {}
    first = fields(decode(members[0])) if members else {}
    if "content" in first and "createdAt" in first and "url" not in first:
        return karakeep.read(map(decode, members), decode(around.get("lists", b"[]")))
    if "children" in first:
        return firefox_json.read([decode(member) for member in members])
    if "links" in first and "url" not in first:
        return linkwarden.read([decode(member) for member in members])
    version = decode(around.get("version", b"null"))
    if isinstance(version, int) and "folders" in first and "added" in first:
        return own_json.read(version, members)
    return read_records((f"entry {number}", decode(raw)) for number, raw in enumerate(members, 1))


def _is_json_lines(data: bytes) -> bool:
    """Whether the first two lines each start an object, and the second is not inside the first."""
    lines = list(islice(filter(bytes.strip, io.BytesIO(data)), 2))
    starts = [line.lstrip()[:1] for line in lines]
    return starts == [b"{", b"{"] and not lines[0].rstrip().endswith((b"[", b":", b","))


def _read_lines(data: bytes) -> Iterator[Entry]:
    check_count(data.count(b"\n{") + 1)
    for number, line in enumerate(io.BytesIO(data), 1):
        if line.strip():
            try:
                record = decode(line)
            except FolktagError:
                yield Skipped(f"line {number}", "not valid JSON")
            else:
                yield from read_records([(f"line {number}", record)])
