import sys
from collections.abc import Iterable
from contextlib import closing, nullcontext
from pathlib import Path

import click

from folktag.cli.output import note
from folktag.core.errors import FolktagError
from folktag.core.files import replacing
from folktag.core.home import data_home
from folktag.formats.export import FORMATS, encoded
from folktag.store import rows
from folktag.store.database import check_not_database, connect, reading


@click.command()
@click.option(
    "--format",
    "format_",
    type=click.Choice(list(FORMATS)),
    help="By default, what the name of the output file ends in, or json.",
)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, in place of standard output.",
)
def export(format_: str | None, output: Path | None) -> None:
    """Export every bookmark, archived and private ones too.

    JSON is for scripts, HTML for browsers and other services, and CSV for spreadsheets. Each
    imports back into Folktag unchanged.

    \b
    Example:
      folktag export --format html --output bookmarks.html
    """
    suffix = output.suffix[1:].lower() if output else ""
    format_ = format_ or (suffix if suffix in FORMATS else "json")
    home = data_home()
    with closing(connect(home)) as db, reading(db):
        # Not through `store.bookmarks`, whose imports would add a tenth to the whole command.
        bookmarks = rows.select(db, "ORDER BY id")
        if output is None or str(output) == "-":
            sys.stdout.buffer.writelines(encoded(bookmarks, format_))
            sys.stdout.buffer.flush()
            return
        _write(home, output, encoded(bookmarks, format_, as_file=True))
        note(f"Exported your bookmarks to {output}")


def _write(home: Path, output: Path, content: Iterable[bytes]) -> None:
    """A failure leaves an earlier export whole. A pipe or a device is written, not replaced."""
    check_not_database(output, home)
    special = output.exists() and not output.is_file()
    try:
        with (
            nullcontext(output) if special else replacing(output.resolve()) as path,
            path.open("wb") as file,
        ):
            file.writelines(content)
    except OSError as error:
        raise FolktagError(f"Can't write {output}: {error.strerror}.") from error
