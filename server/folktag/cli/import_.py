import gc
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from folktag.cli.output import (
    json_option,
    note,
    print_json,
    print_table,
    progress,
    safe_text,
    say,
)
from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.core.home import data_home
from folktag.core.wording import counted
from folktag.formats.entries import Skipped
from folktag.store import batches, importing
from folktag.store.database import connect
from folktag.store.importing import Source, Summary
from folktag.store.rows import chunks

_NOTICES_SHOWN = 10


@click.command("import")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[FILE]...")
@click.option("--dry-run", is_flag=True, help="Show what would happen, and change nothing.")
@click.option("--folders-as-tags", is_flag=True, help="Also add folder names as tags.")
@click.option("--all", "every_profile", is_flag=True, help="Import every browser profile found.")
@click.option("--undo", is_flag=True, help="Take back the last import, keeping later edits.")
@json_option
def import_(
    files: tuple[Path, ...],
    dry_run: bool,
    folders_as_tags: bool,
    every_profile: bool,
    undo: bool,
    as_json: bool,
) -> None:
    """Import bookmarks from export files or browser profiles.

    The format is recognised by content. With no FILE, choose among the browser profiles on this
    machine. Importing only adds: your edits and deletions stand, and a second run changes nothing.

    \b
    Example:
      folktag import
      folktag import bookmarks.html pocket.zip --folders-as-tags
      folktag import --undo
    """
    if undo:
        if files or every_profile or folders_as_tags:
            raise click.UsageError("--undo takes back the last import, and imports nothing.")
        _undo(dry_run, as_json)
        return
    if files and every_profile:
        raise click.UsageError("Give either files or --all.")
    # Nothing here makes cycles, and searching a growing heap for them costs a fifth of the time.
    gc.disable()
    try:
        with closing(connect(data_home())) as db:
            notices: list[str] = []
            sources = _read_files(files, notices) if files else _choose_profiles(every_profile)
            if not sources:
                raise SystemExit(1 if files else 0)
            with progress("Importing") as report:
                summary = importing.import_sources(
                    db, sources, dry_run=dry_run, folders_as_tags=folders_as_tags, report=report
                )
    finally:
        gc.enable()
    if as_json:
        print_json(asdict(summary) | {"notices": notices})
    else:
        _print_summary(summary, notices, dry_run)
    if len(sources) < len(files):
        raise SystemExit(1)


def _read_files(files: Sequence[Path], notices: list[str]) -> list[Source]:
    """The files that can be read. Each of the others is reported, and left out whole."""
    sources = []
    for path in files:
        name = click.format_filename(path.name)
        heard: list[str] = []
        try:
            sources.append(Source(name, _read(path, heard)))
        except FolktagError as error:
            note(f"Error: {error}")
        else:
            notices += (f"{name}: {notice}" if len(files) > 1 else notice for notice in heard)
    return sources


def _read(path: Path, notices: list[str]) -> list[Bookmark | Skipped]:
    from folktag.formats.detect import read_file

    if path.is_dir():
        from folktag.formats.profiles import read_profile

        if not (entries := read_profile(path)):
            raise FolktagError(f"The profile in {path} has no bookmarks.")
        return entries
    entries = []
    with progress(f"Reading {click.format_filename(path.name)}") as report:
        for chunk in chunks(read_file(path, notices.append), 2000):
            entries += chunk
            report(len(entries), None)
    return entries


def _choose_profiles(every_profile: bool) -> list[Source]:
    from folktag.formats.profiles import find_profiles, read_profile

    found, folders = [], []
    for profile in find_profiles():
        try:
            entries = read_profile(profile.folder)
        except FolktagError as error:
            note(f"{profile}: {error}")
        else:
            if entries:
                found.append(Source(str(profile), entries))
                folders.append(profile.folder)
    if not found:
        raise FolktagError(
            "Found no browser profile with readable bookmarks. Export them from your browser or"
            " service, then run `folktag import FILE`."
        )
    if every_profile:
        return found
    print_table(
        (
            (
                number,
                source.name,
                f"{sum(isinstance(e, Bookmark) for e in source.entries):,}",
                folder,
            )
            for number, (source, folder) in enumerate(zip(found, folders, strict=True), 1)
        ),
        ("", "Profile", "Bookmarks", "Folder"),
    )

    def chosen(answer: str) -> list[Source]:
        words = answer.lower().replace(",", " ").split()
        if words in (["all"], ["none"]):
            return found if words == ["all"] else []
        by_number = {str(number): source for number, source in enumerate(found, 1)}
        if not words or not by_number.keys() >= set(words):
            raise click.BadParameter(f'Give numbers from 1 to {len(found)}, "all" or "none".')
        return [by_number[word] for word in dict.fromkeys(words)]

    try:
        sources: list[Source] = click.prompt(
            "Import which? Numbers, all or none", "all", value_proc=chosen, err=True
        )
    except click.Abort:
        raise FolktagError("Nothing was imported. Give --all, or a folder from the list.") from None
    return sources


def _print_summary(summary: Summary, notices: list[str], dry_run: bool) -> None:
    for skipped in summary.skipped:
        say(safe_text(f"Skipped {skipped.place}: {skipped.reason}"))
    for notice in notices[:_NOTICES_SHOWN]:
        say(safe_text(f"Note: {notice}"))
    if len(notices) > _NOTICES_SHOWN:
        say(f"{counted(len(notices) - _NOTICES_SHOWN, 'more note')}; --json lists them all.")
    say(
        f"{summary.added:,} added, {summary.merged:,} merged, {summary.unchanged:,} unchanged,"
        f" {len(summary.skipped):,} skipped."
    )
    if dry_run:
        say("This was a dry run: nothing was changed.")
    elif summary.batch:
        note("To take it back: folktag import --undo")


def _undo(dry_run: bool, as_json: bool) -> None:
    with closing(connect(data_home())) as db:
        batch = importing.last_import(db)
        count = batch.count if dry_run else batches.undo(db, batch.id)
    if as_json:
        print_json({"batch": batch.id, "count": count})
    elif dry_run:
        say(f"Would undo “{batch.label}”: up to {counted(count, 'bookmark')}.")
    else:
        say(f"Undid “{batch.label}”: {counted(count, 'bookmark')} removed or put back as before.")
