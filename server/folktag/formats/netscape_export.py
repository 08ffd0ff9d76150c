"""Writes Netscape HTML.

Browsers read the usual attributes. One more, `FOLKTAG`, holds as JSON the bookmark's position and
whatever the usual ones can't say exactly, so that the file comes back into Folktag unchanged.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from html import escape
from typing import Any

import msgspec

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.formats.dates import read_date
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
    yield "".join(folder.lines)
    yield "</DL><p>\n"


def _entry(bookmark: Bookmark, position: int) -> str:
    # Chromium reads line by line and wants HREF first.
    line = f'<DT><A HREF="{_escape_line(bookmark.url)}"'
    if bookmark.added is not None:
        line += f' ADD_DATE="{bookmark.added}"'
    if bookmark.modified is not None:
        line += f' LAST_MODIFIED="{bookmark.modified}"'
    line += f' PRIVATE="{bookmark.private:d}" TOREAD="{bookmark.unread:d}"'
    if bookmark.keyword:
        line += f' SHORTCUTURL="{_escape_line(bookmark.keyword)}"'
    if bookmark.tags:
        line += f' TAGS="{_escape_line(",".join(bookmark.tags))}"'
    exact = _inexact_fields(bookmark)
    own = escape(json.dumps({"id": position} | exact)) if exact else position
    line += f' FOLKTAG="{own}">{_escape_line(bookmark.title)}</A>\n'
    note = bookmark.description + (bookmark.notes and f"{NOTES_START}{bookmark.notes}{NOTES_END}")
    return f"{line}<DD>{escape(note, quote=False).replace(chr(0), '')}\n" if note else line


def _escape_line(text: str) -> str:
    if not text.isprintable():
        text = " ".join(text.replace("\0", "").split())
    # Chromium knows only the named entities and `&#39;`.
    return escape(text, quote=False).replace('"', "&quot;")


def _inexact_fields(bookmark: Bookmark) -> dict[str, Any]:
    """The fields that the usual attributes would give back changed, or not at all."""
    folders = bookmark.folders
    inexact = {
        "url": not _is_plain(bookmark.url),
        "title": not _is_plain(bookmark.title),
        "keyword": not _is_plain(bookmark.keyword),
        "description": not _is_plain_note(bookmark.description),
        "notes": not _is_plain_note(bookmark.notes) or "linkding-notes]" in bookmark.description,
        "tags": "," in (tags := "".join(bookmark.tags))
        or "linkding:" in tags
        or not tags.isprintable(),
        "auto_tags": bookmark.auto_tags,
        "folders": len(folders) > 1
        or not all(name and _is_plain(name) for path in folders for name in path),
        "added": read_date(bookmark.added) != bookmark.added,
        "modified": read_date(bookmark.modified) != bookmark.modified,
        "archived": bookmark.archived or "linkding:" in tags,
        "shared": bookmark.shared,
    }
    return {name: getattr(bookmark, name) for name, needed in inexact.items() if needed}


def _is_plain(text: str) -> bool:
    return text.isprintable() and "  " not in text and text == text.strip()


def _is_plain_note(text: str) -> bool:
    return not text or (
        text.replace("\n", "").isprintable()
        and text == text.strip()
        and "linkding-notes]" not in text
    )


def with_exact_fields(bookmark: Bookmark, attribute: str) -> Bookmark:
    """Applies a `FOLKTAG` attribute. The position is left in `id`, for `in_exported_order`."""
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
