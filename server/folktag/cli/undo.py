from dataclasses import asdict

import click

from folktag.cli.data import database
from folktag.cli.output import json_option, print_json, print_table, say
from folktag.core.errors import FolktagError
from folktag.core.times import to_iso
from folktag.core.wording import counted
from folktag.store import batches


@click.command()
@click.argument("change", type=int, required=False)
@click.option("--list", "listing", is_flag=True, help="Only list the changes.")
@json_option
def undo(change: int | None, listing: bool, as_json: bool) -> None:
    """Take back an import, a deletion or a bulk change.

    Takes the latest, or the CHANGE with that number. Edits made since are kept.

    \b
    Example:
      folktag undo --list
      folktag undo 12
    """
    db = database()
    recent = batches.recent(db)
    if listing:
        _show(recent, as_json)
        return
    if change is None:
        change = next((batch.id for batch in recent if not batch.undone), None)
    if change is None:
        raise FolktagError("There is nothing to undo.")
    count = batches.undo(db, change)
    if as_json:
        print_json({"count": count, "batch": change})
    else:
        label = next((batch.label for batch in recent if batch.id == change), change)
        say(f"Undone, for {counted(count, 'bookmark')}: {label}")


def _show(recent: list[batches.Batch], as_json: bool) -> None:
    if as_json:
        print_json([asdict(batch) | {"date": to_iso(batch.date)} for batch in recent])
        return
    print_table(
        (
            (batch.id, to_iso(batch.date), batch.count, "(undone) " * batch.undone + batch.label)
            for batch in recent
        ),
        ["Change", "When", "Bookmarks", "What"],
    )


def report(outcome: batches.Outcome, verb: str, as_json: bool) -> None:
    """Says what a change did, and how to take it back."""
    if as_json:
        print_json(outcome)
        return
    way_back = f" `folktag undo {outcome.batch}` takes it back." if outcome.batch else ""
    say(f"{verb} {counted(outcome.count, 'bookmark')}.{way_back}")
