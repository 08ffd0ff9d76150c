"""Bookmarks on the command line."""

from collections.abc import Sequence

import click

from folktag.cli.output import print_json, safe_text
from folktag.core.bookmark import Bookmark, Folder
from folktag.web.shapes import bookmark_json

folder_option = click.option(
    "--folder", "folders", multiple=True, metavar="A/B", help="Its folder. May be repeated."
)


def parse_folder(path: str) -> Folder:
    return tuple(filter(None, map(str.strip, path.split("/"))))


def show_bookmarks(bookmarks: Sequence[Bookmark], as_json: bool) -> None:
    if as_json:
        print_json(list(map(bookmark_json, bookmarks)))
    elif bookmarks:
        click.echo("\n".join(map(_entry, bookmarks)))


def show_bookmark(bookmark: Bookmark, as_json: bool) -> None:
    if as_json:
        print_json(bookmark_json(bookmark))
    else:
        click.echo(_entry(bookmark))


def _entry(bookmark: Bookmark) -> str:
    flags = [f"({flag})" for flag in ("unread", "private", "archived") if getattr(bookmark, flag)]
    labels = [f'#"{tag}"' if " " in tag else f"#{tag}" for tag in bookmark.tags]
    labels += [f"in {'/'.join(folder)}" for folder in bookmark.folders]
    lines = [click.style(f"{bookmark.id:<6} {safe_text(bookmark.title)}".rstrip(), bold=True)]
    for text, colour in (
        (bookmark.url, "cyan"),
        ("  ".join(labels + flags), "green"),
        (bookmark.notes, None),
    ):
        if text:
            lines.append(" " * 7 + click.style(safe_text(text), fg=colour))
    return "\n".join(lines)
