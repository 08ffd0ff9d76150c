import sys

import click

from folktag.cli.completion import complete_tag
from folktag.cli.data import database, suggester
from folktag.cli.listing import folder_option, parse_folder, show_bookmark
from folktag.cli.output import json_option, note, say
from folktag.cli.suggest import question_about, show_suggestions, title_option
from folktag.core.bookmark import Bookmark
from folktag.store import bookmarks, settings
from folktag.suggest.question import Suggestion


@click.command()
@click.argument("url")
@click.argument("tags", nargs=-1, shell_complete=complete_tag)
@title_option
@click.option("--notes", default="", help="Your own words.")
@folder_option
@click.option("--private", is_flag=True, help="Keep it out of shared lexicons.")
@click.option("--unread", is_flag=True, help="Mark it to read later.")
@click.option("--auto", is_flag=True, help="Also take the confident suggestions, unseen.")
@json_option
def add(
    url: str,
    tags: tuple[str, ...],
    title: str | None,
    notes: str,
    folders: tuple[str, ...],
    private: bool,
    unread: bool,
    auto: bool,
    as_json: bool,
) -> None:
    """Bookmark a page.

    Without TAGS, a terminal offers ten to pick from. A page that is saved already keeps what it
    has and gains the rest.

    \b
    Example:
      folktag add https://sqlite.org/wal.html
      folktag add https://sqlite.org/wal.html sqlite databases --unread
    """
    bookmarks.check_address(url)
    db = database()
    saved = bookmarks.find(db, url)
    question = question_about(url, title, (*(saved.tags if saved else ()), *tags))
    chosen, automatic = list(tags), []
    if auto:
        automatic = [found.tag for found in suggester().suggest(question) if found.confident]
    elif not tags and not as_json:
        suggestions = suggester().suggest(question)
        if sys.stdin.isatty() and sys.stdout.isatty():
            say(question.title or url)
            chosen = _pick(suggestions, settings.get(db, "tags_hold_spaces"))
        else:
            note(f"Suggested, not added: {', '.join(found.tag for found in suggestions)}")
    bookmark = Bookmark(
        url,
        question.title,
        question.description,
        notes,
        chosen + automatic,
        automatic,
        list(map(parse_folder, folders)),
        private=private,
        unread=unread,
    )
    show_bookmark(bookmarks.save(db, bookmark, replacing=["title"] if title else []), as_json)


def _pick(suggestions: list[Suggestion], tags_hold_spaces: bool) -> list[str]:
    show_suggestions(suggestions)
    numbered = {str(place): found.tag for place, found in enumerate(suggestions, 1)}
    between = "commas" if tags_hold_spaces else "spaces"
    answer = click.prompt(f"Numbers or tags, with {between} between", "", show_default=False)
    picks: list[str] = []
    for part in answer.split(","):
        words = part.split()
        whole = tags_hold_spaces and not all(word in numbered for word in words)
        picks += [part] if whole else [numbered.get(word, word) for word in words]
    return picks
