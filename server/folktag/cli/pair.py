import sqlite3

import click

from folktag.cli.data import database
from folktag.cli.output import json_option, print_json, print_table, safe_text, say
from folktag.core.errors import FolktagError
from folktag.core.times import to_iso
from folktag.store import pairing, tokens


@click.command()
@click.argument("code", nargs=-1)
def pair(code: tuple[str, ...]) -> None:
    """Confirm a browser that asks to pair.

    Press Folktag's button in the browser first. Give the CODE that it shows, or be asked.

    \b
    Example:
      folktag pair
      folktag pair 123 456
    """
    db = database()
    waiting = pairing.pending(db)
    if not waiting:
        raise FolktagError("No browser is asking to pair. Press Folktag's button in it first.")
    if code:
        chosen = "".join(code)
    elif len(waiting) == 1:
        chosen = waiting[0].code
        say(f"Code {chosen}: “{safe_text(waiting[0].name)}” asks to pair.")
        if not click.confirm("Does your browser show the same code?", default=True):
            pairing.decline(db, waiting[0].id)
            raise FolktagError("Refused.")
    else:
        chosen = click.prompt("More than one is waiting. Type the code that your browser shows")
    say(approve_code(db, chosen))


def approve_code(db: sqlite3.Connection, code: str) -> str:
    """Approves the one request that has this code, and gives the sentence that says so."""
    digits = "".join(code.split())
    matches = [asked for asked in pairing.pending(db) if asked.code.replace(" ", "") == digits]
    if not matches:
        raise FolktagError("No waiting request has that code. A request lasts two minutes.")
    if len(matches) > 1:
        for request in matches:
            pairing.decline(db, request.id)
        raise FolktagError("Two requests had that code, so both were refused. Ask again.")
    pairing.approve(db, matches[0].id)
    return f"Paired with “{matches[0].name}”."


@click.command()
@click.option("--name", default="API token", show_default=True, help="What it is listed as.")
def token(name: str) -> None:
    """Create an API token, and print only that.

    \b
    Example:
      folktag token --name "my script"
    """
    say(tokens.create(database(), name))


@click.command("tokens")
@click.option("--revoke", type=int, metavar="ID", help="Revoke this one first.")
@json_option
def list_tokens(revoke: int | None, as_json: bool) -> None:
    """List paired browsers and API tokens, or revoke one.

    \b
    Example:
      folktag tokens --revoke 2
    """
    db = database()
    if revoke is not None:
        tokens.revoke(db, revoke)
    found = [(known.id, to_iso(known.added), known.name) for known in tokens.listing(db)]
    if as_json:
        print_json([dict(zip(("id", "date_added", "name"), row, strict=True)) for row in found])
    else:
        print_table(found, ["Id", "Added", "Name"])
