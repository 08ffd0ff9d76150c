"""`folktag lexicon build` and `folktag lexicon export`."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import click

from folktag.cli.lexicon_steps import shown_steps
from folktag.cli.output import say
from folktag.core.errors import FolktagError
from folktag.core.files import replacing
from folktag.core.home import data_home
from folktag.core.wording import counted, megabytes
from folktag.lexicon.file import About, check_replaceable
from folktag.lexicon.posts import Post
from folktag.lexicon.privacy import STRICT, Privacy
from folktag.lexicon.sources import name_from

Command = TypeVar("Command", bound=Callable[..., None])
_PREVIEW = 200
_OUTPUT = click.Path(dir_okay=False, path_type=Path)


def _making_options(command: Command) -> Command:
    for option in (
        click.option("--folders-as-tags", is_flag=True, help="Count folder names as tags."),
        click.option(
            "--include-addresses",
            is_flag=True,
            help="Put in your own bookmarks' hosts and URL hashes. Anyone can test a URL for them.",
        ),
        click.option(
            "--min-count",
            type=click.IntRange(min=1),
            default=STRICT.min_count,
            show_default=True,
            help="Leave out what your own bookmarks show fewer times than this.",
        ),
        click.option("--licence", "--license", help="The terms on which others may use it."),
        click.option("--name", help="The name written in the file."),
    ):
        command = option(command)
    return command


@click.command()
@click.argument("dumps", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--output", "-o", required=True, type=_OUTPUT, help="The .folktag file to write.")
@_making_options
def build(
    dumps: tuple[Path, ...],
    output: Path,
    name: str | None,
    licence: str | None,
    min_count: int,
    include_addresses: bool,
    folders_as_tags: bool,
) -> None:
    """Turn dumps into one lexicon file.

    Reads BibSonomy, HetRec Delicious, Stack Exchange, TagRec and JSON Lines dumps, and whatever
    `folktag import` reads, packed or not. One person's export goes through the privacy filter of
    `folktag lexicon export`.

    \b
    Example:
      folktag lexicon build cooking.stackexchange.com.7z --output cooking.folktag
    """
    from folktag.lexicon.build import build_from_posts
    from folktag.lexicon.dumps import read_dump
    from folktag.lexicon.dumps.reading import Reading

    # The same file twice would count as two, and get a pair past the privacy filter.
    paths = list({path.resolve(): path for path in dumps}.values())
    sources = sorted(click.format_filename(path.absolute().name) for path in paths)
    privacy = Privacy(min_count, include_addresses)
    with shown_steps() as steps:
        reading = Reading(steps.advance, output.parent, folders_as_tags=folders_as_tags)
        reading.licences.update(filter(None, [licence]))

        def posts() -> Iterator[Post]:
            for path in paths:
                steps.start(f"Reading {click.format_filename(path)}")
                yield from read_dump(path, reading)

        about, untagged = build_from_posts(
            posts(),
            output,
            name=name or name_from(sources[0]),
            sources=sources,
            licences=reading.licences,
            privacy=privacy,
            announce=steps.start,
        )
    if reading.bad_rows:
        say(reading.about_bad_rows())
    if untagged:
        say(f"Left out {counted(untagged, 'post')} with no usable tag.")
    if reading.personal:
        say(f"Personal exports went through the privacy filter. {_left_out(privacy)}")
    say(_written(output, about))


@click.command()
@click.option("--output", "-o", type=_OUTPUT, default="shared.folktag", show_default=True)
@click.option("--tag", "tags", multiple=True, help="Only bookmarks with this tag. Repeatable.")
@click.option("--folder", "folders", multiple=True, help="Only those in or below it. Repeatable.")
@_making_options
@click.option("--dry-run", is_flag=True, help="List every tag and word, and write nothing.")
@click.option("--yes", "-y", is_flag=True, help="Don't ask before writing.")
def export(
    output: Path,
    tags: tuple[str, ...],
    folders: tuple[str, ...],
    name: str | None,
    licence: str | None,
    min_count: int,
    include_addresses: bool,
    folders_as_tags: bool,
    dry_run: bool,
    yes: bool,
) -> None:
    """Make a lexicon from your own bookmarks, for others to sync.

    It holds no URLs, hosts, private bookmarks or tags that start with a dot, and nothing seen
    fewer than three times. What it does hold is shown first, and on a terminal you are asked.

    \b
    Example:
      folktag lexicon export --folder Work/Research --output team.folktag
    """
    from folktag.lexicon.build import build_from_posts
    from folktag.lexicon.own import own_posts
    from folktag.lexicon.share import chosen
    from folktag.store.bookmarks import all_bookmarks
    from folktag.store.database import connect, reading

    check_replaceable(output)
    if not output.parent.is_dir():
        raise FolktagError(f"Can't write {output}: there is no folder {output.parent}.")
    home = data_home()
    with closing(connect(home)) as db, reading(db):
        bookmarks = chosen(all_bookmarks(db), tags, folders)
    privacy = Privacy(min_count, include_addresses)
    # The output's folder may be published as it is, so nothing goes there before the answer.
    with TemporaryDirectory(dir=home) as scratch:
        draft = Path(scratch, "draft")
        about, _ = build_from_posts(
            own_posts(bookmarks, "", folders_as_tags),
            draft,
            name=name or name_from(output.name),
            licences=[licence] if licence else [],
            privacy=privacy,
        )
        _preview(draft, about, privacy, limit=None if dry_run else _PREVIEW)
        if dry_run:
            return
        if not yes and _can_ask():
            click.confirm(f"Write {click.format_filename(output)}?", abort=True)
        with replacing(output) as partial:
            shutil.copy(draft, partial)
    say(_written(output, about))


def _can_ask() -> bool:
    return sys.stdin.isatty()


def _preview(draft: Path, about: About, privacy: Privacy, limit: int | None) -> None:
    from folktag.lexicon.share import contents

    held = contents(draft)
    say(f"Counted from {counted(about.posts, 'bookmark')}, the lexicon holds:\n")
    for noun, texts in (("tag", held.tags), ("title word", held.words), ("host", held.hosts)):
        more = ", and more (--dry-run lists all)" if limit and len(texts) > limit else ""
        line = f"{counted(len(texts), noun)}{': ' if texts else ''}{', '.join(texts[:limit])}{more}"
        say(textwrap.fill(line, 100, subsequent_indent="  ", break_on_hyphens=False))
    say(f"{counted(held.resources, 'hashed URL')}\n\n{_left_out(privacy)}")


def _left_out(privacy: Privacy) -> str:
    kinds = ["private bookmarks", "tags that start with a dot"]
    kinds += [] if privacy.addresses else ["URLs", "hosts"]
    kinds += [f"pairs seen fewer than {privacy.min_count} times"] if privacy.min_count > 1 else []
    return f"Left out: {', '.join(kinds)}."


def _written(output: Path, about: About) -> str:
    people = counted(about.people, "person", "people")
    return (
        f"Wrote {click.format_filename(output)}: {counted(about.posts, 'post')} by {people},"
        f" {counted(about.tags, 'tag')}, {megabytes(output.stat().st_size)}."
    )
