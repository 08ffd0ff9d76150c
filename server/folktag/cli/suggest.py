import click

from folktag.cli.completion import complete_tag
from folktag.cli.data import suggester
from folktag.cli.output import json_option, note, print_json, print_table
from folktag.core.errors import FolktagError
from folktag.suggest.question import RANKERS, Question, Suggestion

title_option = click.option("--title", help="The page's title. With it, nothing is fetched.")


@click.command()
@click.argument("url")
@title_option
@click.option(
    "--tag",
    "picked",
    multiple=True,
    shell_complete=complete_tag,
    help="A tag you have picked already. May be repeated.",
)
@click.option("--ranker", type=click.Choice(RANKERS), help="One of the papers' rankers instead.")
@json_option
def suggest(
    url: str, title: str | None, picked: tuple[str, ...], ranker: str | None, as_json: bool
) -> None:
    """Suggest ten tags for a page, with reasons. Saves nothing.

    \b
    Example:
      folktag suggest https://sqlite.org/wal.html
      folktag suggest https://example.org/ --title "Sourdough for beginners" --json
    """
    suggestions = suggester().suggest(question_about(url, title, picked), ranker)
    if as_json:
        print_json({"suggestions": suggestions})
    else:
        show_suggestions(suggestions)


def question_about(url: str, title: str | None, picked: tuple[str, ...] = ()) -> Question:
    """Fetches the page unless its title is given."""
    if title is not None:
        return Question(url, title, tags=picked)
    from folktag.system.page import fetch_page

    try:
        page = fetch_page(url)
    except FolktagError as error:
        note(f"The page was not read, because {error}. Going by its address alone.")
        return Question(url, tags=picked)
    return Question(url, page.title, page.description, page.keywords, tags=picked)


def show_suggestions(suggestions: list[Suggestion]) -> None:
    if not suggestions:
        note("There is nothing to suggest yet. `folktag import` brings in your bookmarks.")
    print_table(
        (
            f"{place:2}",
            found.tag,
            f"{found.score:4.0%}",
            ", ".join(["confident"] * found.confident + ["new"] * found.new),
            found.reason,
        )
        for place, found in enumerate(suggestions, 1)
    )
