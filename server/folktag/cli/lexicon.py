"""`folktag lexicon`: the commands that manage lexicons. Those that make one are beside it."""

from contextlib import closing
from itertools import zip_longest
from pathlib import Path

import click

from folktag.cli.lexicon_making import build, export
from folktag.cli.lexicon_steps import shown_steps
from folktag.cli.output import json_option, note, print_json, print_table, say
from folktag.core.errors import FolktagError
from folktag.core.home import data_home
from folktag.lexicon import installed
from folktag.lexicon.community import Community
from folktag.lexicon.relations import Relations, relations
from folktag.lexicon.sources import KNOWN, MAX_BYTES


@click.group(commands=[build, export])
def lexicon() -> None:
    """Use what other people have tagged, and share what you have.

    \b
    Example:
      folktag lexicon sync stackexchange:cooking
      folktag lexicon show bread
    """


@lexicon.command()
@click.argument("source", required=False)
@click.option("--name", default="", help="What to call it. By default, after the source.")
@click.option(
    "--sha256", default="", metavar="DIGEST", help="Accept only this content from now on."
)
@click.option(
    "--max-size",
    type=click.IntRange(min=1),
    default=MAX_BYTES // 10**6,
    show_default=True,
    metavar="MB",
    help="The largest source to accept. It may unpack to ten times that.",
)
def sync(source: str | None, name: str, sha256: str, max_size: int) -> None:
    """Add or refresh a lexicon, or with no source refresh them all.

    SOURCE is a lexicon file or a raw dump, as a path or a URL; the short name of a public dump;
    or the name of a lexicon that you have. If anything fails, the previous lexicon stays in use.

    \b
    Example:
      folktag lexicon sync https://example.org/team.folktag
      folktag lexicon sync hetrec-delicious
    """
    from folktag.lexicon.sync import sync as sync_one

    if source is None and (name or sha256):
        raise click.UsageError("--name and --sha256 need a SOURCE.")
    home = data_home()
    sources = installed.refreshable(home) if source is None else [source]
    if not sources:
        say("There is nothing to refresh. Give a path, a URL or one of these sources:\n")
        _print_known()
    failures = []
    for each in sources:
        try:
            with shown_steps() as steps:
                synced = sync_one(
                    home, each, name=name, sha256=sha256, max_bytes=max_size * 10**6, steps=steps
                )
            say(str(synced))
        except FolktagError as error:
            failures.append(str(error))
    if failures:
        raise FolktagError("\n".join(failures))


def _print_known() -> None:
    rows = [(known.source, known.about, known.licence) for known in KNOWN]
    print_table(rows, ("Source", "About", "Licence"))
    say("\nAny other Stack Exchange site works the same way, as stackexchange:SITE.")


@lexicon.command("list")
@click.option("--known", is_flag=True, help="List the public dumps that have short names.")
@json_option
def list_(known: bool, as_json: bool) -> None:
    """List your lexicons.

    \b
    Example:
      folktag lexicon list
    """
    if as_json:
        print_json(KNOWN if known else installed.summaries(data_home()))
    elif known:
        _print_known()
    else:
        _print_installed(installed.summaries(data_home()))


def _print_installed(summaries: list[installed.Summary]) -> None:
    rows = [
        (
            each.name,
            "damaged" if each.problem else "enabled" if each.enabled else "disabled",
            f"{each.posts:,}",
            f"{each.tags:,}",
            (each.synced or "")[:10],
            each.licence or "not stated",
            each.source or "built in",
        )
        for each in summaries
    ]
    print_table(rows, ("Name", "State", "Posts", "Tags", "Synced", "Licence", "Source"))
    for problem in filter(None, (each.problem for each in summaries)):
        note(problem)


@lexicon.command()
@click.argument("word")
@click.option(
    "--in",
    "only",
    metavar="NAME|FILE",
    help="Look in one lexicon, in place of all that are enabled.",
)
@click.option("--limit", type=click.IntRange(min=1), default=10, show_default=True)
@json_option
def show(word: str, only: str | None, limit: int, as_json: bool) -> None:
    """Show the tags related to a word, as a tag and as a word in titles.

    \b
    Example:
      folktag lexicon show semantics
    """
    with closing(Community(_paths(only))) as community:
        if only and community.problems:
            raise FolktagError(community.problems[0])
        for problem in community.problems:
            note(problem)
        found = relations(community, word, limit)
    if as_json:
        print_json(found)
    elif found.tag_to_tag.occurrence or found.title_to_tag.occurrence:
        _print_relations(found)
    else:
        say(f"Nothing is known about {word!r}, as a tag or as a word in titles.")


def _paths(only: str | None) -> list[Path]:
    home = data_home()
    if only is None:
        return installed.active_paths(home)
    if Path(only).is_file():
        return [Path(only)]
    return [installed.path_of(home, installed.named(installed.entries(home), only))]


def _print_relations(found: Relations) -> None:
    left, right = (
        [
            (f"occurrence: {round(side.occurrence, 1):,.10g}", ""),
            *((tag, f"{confidence:.3f}") for tag, confidence in side.confidences.items()),
        ]
        for side in (found.tag_to_tag, found.title_to_tag)
    )
    pairs = enumerate(zip_longest(left, right, fillvalue=("", "")))
    rows = [(f"{rank}." if rank else "", *one, *other) for rank, (one, other) in pairs]
    print_table(rows, ("", "Tag-to-Tag", "Score", "Title-to-Tag", "Score"))
    say(f"\nPeople who use it as a tag: {found.people:,}")
    if found.prior is not None:
        say(f"Posts with it in the title that have it as a tag: {found.prior:.0%}")


@lexicon.command()
@click.argument("name")
def enable(name: str) -> None:
    """Use a lexicon again.

    \b
    Example:
      folktag lexicon enable starter
    """
    installed.set_enabled(data_home(), name, True)
    say(f"Enabled {name}.")


@lexicon.command()
@click.argument("name")
def disable(name: str) -> None:
    """Keep a lexicon, but take no suggestions from it.

    \b
    Example:
      folktag lexicon disable starter
    """
    installed.set_enabled(data_home(), name, False)
    say(f"Disabled {name}.")


@lexicon.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete a lexicon and forget its source. The source itself is not touched.

    \b
    Example:
      folktag lexicon remove stackexchange-cooking
    """
    installed.remove(data_home(), name)
    say(f"Removed {name}.")
