from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from folktag.cli.output import note, print_table, say
from folktag.core.errors import FolktagError
from folktag.core.home import data_home
from folktag.core.wording import counted, megabytes
from folktag.store import backups, bookmarks
from folktag.store.database import check_not_database, connect

_REASONS = {"daily": "daily", "manual": "on request", "damaged": "damaged when replaced"}


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--list", "list_", is_flag=True, help="List the backups in the data folder.")
def backup(file: Path | None, list_: bool) -> None:
    """Copy the database to FILE, or into the data folder, and print where.

    Safe while the server runs.

    \b
    Example:
      folktag backup
      folktag backup /media/usb/folktag.db
    """
    home = data_home()
    if list_:
        _print_backups(home)
        return
    connect(home).close()
    if file is None:
        file = backups.snapshot(home, "manual")
    else:
        if file.is_dir():
            file /= backups.new_path(home, "manual").name
        if file.exists() and not file.is_file():
            raise FolktagError(f"{file} is not an ordinary file.")
        check_not_database(file, home)
        backups.copy_database(home, file.resolve())
    say(str(file))


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def restore(file: Path | None) -> None:
    """Go back to a backup. What it replaces is kept as a new backup.

    FILE is a path, or a name from `folktag backup --list`. Without it, choose from that list.
    Safe while the server runs, and paired browsers stay paired.

    \b
    Example:
      folktag restore
      folktag restore /media/usb/folktag.db
    """
    from folktag.store import restoring
    from folktag.system.running import running_servers

    home = data_home()
    if file is None:
        found = _print_backups(home)
        if not found:
            raise FolktagError("There is nothing to restore. Name a backup that is kept elsewhere.")
        number = click.prompt("Restore which?", type=click.IntRange(1, len(found)), err=True)
        file = found[number - 1].path
    elif not file.exists():
        file = next(
            (known.path for known in backups.listed(home) if known.path.name == str(file)), file
        )
    assert file is not None
    kept = restoring.restore(home, file, server_running=bool(running_servers(home)))
    with closing(connect(home)) as db:
        say(f"Restored {counted(bookmarks.total(db), 'bookmark')} from {file}")
    if kept:
        say(f"The database that it replaced is kept as {kept}")


def _print_backups(home: Path) -> list[backups.Backup]:
    found = backups.listed(home)
    if not found:
        note(f"There are no backups in {home / 'backups'}")
        return found
    rows = (
        (
            number,
            f"{datetime.fromtimestamp(known.time):%Y-%m-%d %H:%M}",
            _REASONS.get(known.reason, f"before {known.reason}"),
            megabytes(known.size),
            known.path.name,
        )
        for number, known in enumerate(found, 1)
    )
    print_table(rows, ("", "Taken", "Why", "Size", "Name"))
    return found
