"""Writes Netscape HTML.

Browsers read the usual attributes. One more, `FOLKTAG`, holds as JSON the bookmark's position and
whatever the usual ones can't say exactly, so that the file comes back into Folktag unchanged.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from folktag.core.bookmark import Bookmark, Folder
from folktag.core.errors import FolktagError
from folktag.formats.dates import plausible
from folktag.formats.entries import Entry

GENERATOR = '<META NAME="generator" CONTENT="Folktag">'
# linkding's way to keep notes apart from the description.
NOTES_START, NOTES_END = "[linkding-notes]", "[/linkding-notes]"

_HEAD = f"""<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
{GENERATOR}
<TITLE>Bookmarks</TITLE>
<H1>Bookmarks</H1>
"""
_TOOLBARS = frozenset({"bookmarks bar", "bookmarks toolbar", "bookmarksbar", "favorites bar"})


@dataclass(slots=True)
class _Folder:
    lines: list[str] = field(default_factory=list)
    subfolders: dict[str, "_Folder"] = field(default_factory=dict)


def write(bookmarks: Iterable[Bookmark]) -> Iterator[str]:
    root = _Folder()
    for position, bookmark in enumerate(bookmarks, 1):
        line = _entry(bookmark, position)
        for path in bookmark.folders or [()]:
            folder = root
            for name in path:
                folder = folder.subfolders.get(name) or folder.subfolders.setdefault(
                    name, _Folder()
                )
            folder.lines.append(line)
    yield _HEAD
    yield from _list(
        root, next((name for name in root.subfolders if name.lower() in _TOOLBARS), None)
    )


def _list(folder: _Folder, toolbar: str | None = None) -> Iterator[str]:
    yield "<DL><p>\n"
    for name, inner in folder.subfolders.items():
        mark = ' PERSONAL_TOOLBAR_FOLDER="true"' if name == toolbar else ""
        yield f"<DT><H3{mark}>{_escape_line(name)}</H3>\n"
        yield from _list(inner)
    yield from folder.lines
    yield "</DL><p>\n"


def _entry(bookmark: Bookmark, position: int) -> str:
    tags = ",".join(bookmark.tags)
    inexact = _inexact_fields(bookmark, tags)
    escape_line = _escape_line if inexact else _escape
    # Chromium reads line by line and wants HREF first.
    line = f'<DT><A HREF="{escape_line(bookmark.url)}"'
    if bookmark.added is not None:
        line += f' ADD_DATE="{bookmark.added}"'
    if bookmark.modified is not None:
        line += f' LAST_MODIFIED="{bookmark.modified}"'
    line += ' PRIVATE="1"' if bookmark.private else ' PRIVATE="0"'
    if bookmark.unread:
        line += ' TOREAD="1"'
    if bookmark.keyword:
        line += f' SHORTCUTURL="{escape_line(bookmark.keyword)}"'
    if tags:
        line += f' TAGS="{escape_line(tags)}"'
    own = _own_attribute(bookmark, position, inexact) if inexact else position
    line += f' FOLKTAG="{own}">{escape_line(bookmark.title)}</A>\n'
    note = bookmark.description + (bookmark.notes and f"{NOTES_START}{bookmark.notes}{NOTES_END}")
    return f"{line}<DD>{_escape(note).replace(chr(0), '')}\n" if note else line


def _own_attribute(bookmark: Bookmark, position: int, names: list[str]) -> str:
    return _escape(json.dumps({"id": position} | {name: getattr(bookmark, name) for name in names}))


def _escape(text: str) -> str:
    # Not `html.escape`: Chromium doesn't know its `&#x27;`.
    if "&" in text or "<" in text or ">" in text or '"' in text:
        return (
            text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace('"', "&quot;")
        )
    return text


def _escape_line(text: str) -> str:
    return _escape(text if text.isprintable() else " ".join(text.replace("\0", "").split()))


def _inexact_fields(bookmark: Bookmark, tags: str) -> list[str]:
    """The fields that the usual attributes would give back changed, or not at all."""
    names = []
    if not _is_plain(bookmark.url):
        names.append("url")
    if not _is_plain(bookmark.title):
        names.append("title")
    if bookmark.keyword and not _is_plain(bookmark.keyword):
        names.append("keyword")
    if not _is_plain_note(bookmark.description) or not _is_plain_note(bookmark.notes):
        names += "description", "notes"
    if tags and (tags.split(",") != bookmark.tags or not tags.isprintable()):
        names.append("tags")
    if "linkding:" in tags:
        names += "tags", "archived"
    if len(bookmark.folders) > 1 or (bookmark.folders and not _is_plain_path(bookmark.folders[0])):
        names.append("folders")
    if not _is_plain_time(bookmark.added) or not _is_plain_time(bookmark.modified):
        names += "added", "modified"
    if bookmark.auto_tags or bookmark.archived or bookmark.shared:
        names += "auto_tags", "archived", "shared"
    return names


def _is_plain(text: str) -> bool:
    return text.isprintable() and "  " not in text and text == text.strip()


def _is_plain_time(seconds: int | None) -> bool:
    # Eight digits could be read as a day, like 20240501.
    return seconds is None or (seconds >= 10**8 and plausible(seconds) == seconds)


@lru_cache(maxsize=1 << 12)
def _is_plain_path(folder: Folder) -> bool:
    return all(name and _is_plain(name) for name in folder)


def _is_plain_note(text: str) -> bool:
    return not text or (
        text == text.strip()
        and "\r" not in text
        and "\0" not in text
        and "linkding-notes]" not in text
    )


def with_exact_fields(bookmark: Bookmark, attribute: str) -> Bookmark:
    """Applies a `FOLKTAG` attribute. The position is left in `id`, for `in_exported_order`."""
    import msgspec

    try:
        if not attribute.startswith("{"):
            bookmark.id = int(attribute)
            return bookmark
        return msgspec.convert(
            msgspec.to_builtins(bookmark) | msgspec.json.decode(attribute), Bookmark
        )
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise FolktagError(
            f"The FOLKTAG attribute of {bookmark.url[:80]} is damaged: {error}."
        ) from error


def in_exported_order(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Undoes the grouping by folder, and the repeats that it takes."""
    placed: dict[tuple[int, str], Bookmark] = {}
    for entry in entries:
        if isinstance(entry, Bookmark) and entry.id:
            placed[entry.id, entry.url] = entry
        else:
            yield entry
    for key in sorted(placed):
        yield replace(placed[key], id=0)
