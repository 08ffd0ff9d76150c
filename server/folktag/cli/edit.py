import sqlite3
from dataclasses import replace
from typing import Any

import click

from folktag.cli.completion import complete_tag
from folktag.cli.data import database
from folktag.cli.listing import folder_option, parse_folder, show_bookmark
from folktag.cli.output import json_option
from folktag.cli.undo import report
from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.core.tags import distinct_tags, tag_key, tag_keys
from folktag.store import bookmarks, bulk
from folktag.store.database import transaction


@click.command()
@click.argument("bookmark")
@click.option("--url", help="A new address.")
@click.option("--title")
@click.option("--description")
@click.option("--notes")
@click.option("--tag", "added", multiple=True, shell_complete=complete_tag, help="Add this tag.")
@click.option("--untag", "removed", multiple=True, shell_complete=complete_tag, help="Remove it.")
@folder_option
@click.option("--private/--no-private", default=None)
@click.option("--unread/--read", default=None)
@click.option("--archive/--unarchive", "archived", default=None)
@json_option
def edit(
    bookmark: str,
    added: tuple[str, ...],
    removed: tuple[str, ...],
    folders: tuple[str, ...],
    as_json: bool,
    **fields: Any,
) -> None:
    """Change a BOOKMARK, named by its id or address.

    What you give replaces what it has, and --folder "" takes it out of its folders. With no
    option, the bookmark is only shown.

    \b
    Example:
      folktag edit 12 --title "A better title" --tag python --untag todo --read
    """
    db = database()
    given = {name: value for name, value in fields.items() if value is not None}
    if folders:
        given["folders"] = list(filter(None, map(parse_folder, folders)))
    with transaction(db):
        after = replace(_named(db, bookmark), **given)
        gone, chosen = tag_keys(removed), tag_keys(added)
        after.tags = distinct_tags([*(t for t in after.tags if tag_key(t) not in gone), *added])
        after.auto_tags = [tag for tag in after.auto_tags if tag_key(tag) not in gone | chosen]
        stored = bookmarks.replace(db, after)
    show_bookmark(stored, as_json)


@click.command()
@click.argument("names", metavar="BOOKMARK...", nargs=-1, required=True)
@json_option
def delete(names: tuple[str, ...], as_json: bool) -> None:
    """Delete bookmarks, named by id or address. `folktag undo` brings them back.

    \b
    Example:
      folktag delete 12 https://example.org/
    """
    db = database()
    report(bulk.change(db, "delete", [_named(db, name).id for name in names]), "Deleted", as_json)


def _named(db: sqlite3.Connection, name: str) -> Bookmark:
    if name.isdecimal() and len(name) < 20:
        return bookmarks.get(db, int(name))
    if found := bookmarks.find(db, name):
        return found
    raise FolktagError(f"No bookmark has the address {name}")
