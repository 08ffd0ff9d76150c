from typing import get_args

import click

from folktag.cli.data import database
from folktag.cli.listing import show_bookmarks
from folktag.cli.output import json_option, note
from folktag.store.search import Sort
from folktag.store.search import search as find


@click.command()
@click.argument("query", nargs=-1)
@click.option("--archived", is_flag=True, help="Search the archive instead.")
@click.option(
    "--sort",
    type=click.Choice(get_args(Sort)),
    default="added_desc",
    show_default=True,
)
@click.option(
    "--limit", type=click.IntRange(0, 10**9), default=100, show_default=True, help="0 shows all."
)
@json_option
def search(query: tuple[str, ...], archived: bool, sort: Sort, limit: int, as_json: bool) -> None:
    """Find bookmarks by title, address, notes and tags.

    QUERY is as in the library: words, "phrases", #tag, site:, folder:, before:, after:,
    !untagged, !unread, and, or, not. Quote a # for the shell.

    \b
    Example:
      folktag search sqlite '#databases' after:2024
    """
    page = find(database(), " ".join(query), archived, sort, limit or 10**9)
    show_bookmarks(page.bookmarks, as_json)
    if page.count > len(page.bookmarks):
        note(f"These are {len(page.bookmarks):,} of {page.count:,}. --limit 0 shows all.")
    elif not page.count and not as_json:
        note("No bookmark matches.")
