"""Recognises a file by its content and hands it to its reader."""

import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.core.tags import distinct_tags
from folktag.formats import (
    chrome,
    firefox_places,
    json_file,
    link_list,
    netscape,
    packed,
    safari,
    table,
    url_list,
    xml_file,
)
from folktag.formats.decoding import as_utf8
from folktag.formats.entries import (
    MAX_BYTES,
    Entry,
    NoBookmarks,
    Notice,
    NotRecognised,
    Skipped,
    check_count,
    check_depth,
    check_size,
)

_ADDRESS_MARK = re.compile(r"[:./?]")


def read_file(
    path: Path, notify: Callable[[str], object] | None = None, name: str | None = None
) -> Iterator[Bookmark | Skipped]:
    """A file's entries in order, repeats included. `notify` hears of losses short of an entry.

    Raises FolktagError, perhaps after some entries, if the file is damaged, is past a limit or
    holds no bookmark.
    """
    bookmarks, skipped = 0, list[Skipped]()
    try:
        for entry in _read_path(path):
            if isinstance(entry, Notice):
                if notify:
                    notify(entry.text)
                continue
            if isinstance(entry, Bookmark) and not _ADDRESS_MARK.search(entry.url):
                place = f"entry {bookmarks + len(skipped) + 1}"
                entry = Skipped(place, f'"{entry.url[:80]}" is not an address')
            if isinstance(entry, Bookmark):
                bookmarks += 1
                entry.tags = distinct_tags(entry.tags)
                entry.auto_tags = entry.auto_tags and distinct_tags(entry.auto_tags)
                for folder in entry.folders:
                    check_depth(len(folder))
            else:
                skipped.append(entry)
            check_count(bookmarks + len(skipped))
            yield entry
        if not bookmarks:
            first = f" ({skipped[0].place}: {skipped[0].reason})" if skipped else ""
            raise NoBookmarks(f"It holds no bookmarks{first}.")
    except OSError as error:
        raise FolktagError(f"Can't read {name or path}: {error.strerror}.") from error
    except FolktagError as error:
        raise type(error)(f"Can't import {name or path}. {error}") from error


def _read_path(path: Path) -> Iterator[Entry]:
    check_size(size := path.stat().st_size)
    with path.open("rb") as file:
        if file.peek().startswith(firefox_places.MAGIC) and path.is_file():
            return iter(firefox_places.read(path))
        # A pipe has no size to check beforehand.
        data = file.read(size or MAX_BYTES + 1)
    check_size(len(data))
    return _read_packed(data) if packed.is_packed(data) else _read_bytes(data)


def _read_bytes(data: bytes) -> Iterator[Entry]:
    if data.startswith(packed.MOZLZ4):
        data = packed.unpack_mozlz4(data)
    if data.startswith(firefox_places.MAGIC):
        with tempfile.TemporaryDirectory(prefix="folktag-") as folder:
            Path(folder, "places").write_bytes(data)
            return iter(firefox_places.read(Path(folder, "places")))
    if data.startswith(safari.MAGIC):
        return safari.read(data)
    if chrome.is_encrypted(data):
        raise FolktagError(chrome.ENCRYPTED)
    if not data.strip():
        raise NotRecognised("It is empty.")
    return _read_text(*as_utf8(data))


def _read_text(text: bytes, encodings: set[str]) -> Iterator[Entry]:
    if json_file.recognises(text):
        yield from json_file.read(text)
    elif text[:1000].lstrip().startswith(b"<") and not text.startswith(b"<http"):
        yield from _read_markup(text)
    elif header := table.find_header(text):
        yield from table.read(text, header)
    elif netscape.recognises(text):
        yield from netscape.read(text)
    elif b"\0" not in text[:4096] and url_list.recognises(text):
        yield from url_list.read(text)
    else:
        raise NotRecognised(
            "It is not a bookmark export, a table with a URL column or a list of addresses."
        )
    for encoding in sorted(name for name in encodings if not name.startswith("utf")):
        yield Notice(f"The file is not UTF-8 and was read as {encoding}. Check accented letters.")


def _read_markup(text: bytes) -> Iterator[Entry]:
    for reader in (xml_file, netscape, link_list):
        if reader.recognises(text):
            entries: Iterator[Entry] = reader.read(text)
            return entries
    raise NotRecognised("It is a web page or other markup, not a bookmark export.")


def _read_packed(data: bytes) -> Iterator[Entry]:
    for name, content in packed.unpack(data):
        if not name:
            yield from _read_bytes(content)
            continue
        try:
            for entry in _read_bytes(content):
                if isinstance(entry, Skipped):
                    entry = Skipped(f"{name}, {entry.place}", entry.reason)
                yield entry
        except NotRecognised as error:
            yield Notice(f"{name} was left out. {error}")
        except FolktagError as error:
            raise FolktagError(f"{name}: {error}") from error
