"""What readers yield besides bookmarks, and the limits that hold for all of them."""

from dataclasses import dataclass

from folktag.core.bookmark import Bookmark, Folder
from folktag.core.errors import FolktagError

MAX_BYTES = 1 << 30
MAX_BOOKMARKS = 1_000_000
MAX_DEPTH = 200


@dataclass(frozen=True, slots=True)
class Skipped:
    """An entry that is not imported."""

    place: str
    reason: str


@dataclass(frozen=True, slots=True)
class Notice:
    """Something to tell the person that cost no bookmark, such as an unreadable date."""

    text: str


Entry = Bookmark | Skipped | Notice


class NotRecognised(FolktagError):
    """The content is in no format that Folktag reads, as opposed to a damaged known one."""


class NoBookmarks(NotRecognised):
    """The format is known, but no entry in it has an address."""


def no_address(place: str, title: str = "") -> Skipped:
    return Skipped(place, f'"{title[:80]}" has no address' if title else "no address")


def unreadable_date(place: str, value: object) -> Notice:
    return Notice(f'{place}: "{str(value)[:40]}" is not one definite date, so none was set')


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FolktagError("It is larger than the limit of 1 GB, unpacked. Split it into parts.")


def check_count(count: int) -> None:
    if count > MAX_BOOKMARKS:
        raise FolktagError(
            f"It has more entries than the limit of {MAX_BOOKMARKS:,}. Split it into parts."
        )


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise FolktagError(f"Its folders are nested deeper than the limit of {MAX_DEPTH}.")


def subfolder(parent: Folder, name: str) -> Folder:
    """The path of a folder inside `parent`. A folder without a name adds no level."""
    if not name:
        return parent
    check_depth(len(parent) + 1)
    return (*parent, name)
