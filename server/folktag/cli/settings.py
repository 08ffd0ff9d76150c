import click

from folktag.cli.data import database
from folktag.cli.output import json_option, print_json, print_table
from folktag.store import settings as stored

_VALUES = {"true": True, "false": False, "default": None}


@click.command()
@click.argument("name", type=click.Choice(stored.NAMES), required=False, metavar="[NAME]")
@click.argument("value", type=click.Choice(list(_VALUES), case_sensitive=False), required=False)
@json_option
def settings(name: str | None, value: str | None, as_json: bool) -> None:
    """Show the settings, or change one.

    \b
    download_model    whether the server may download the embedding model
    tags_hold_spaces  whether a space stays inside a tag, or ends it

    \b
    Example:
      folktag settings download_model false
    """
    db = database()
    if name and value:
        stored.put(db, name, _VALUES[value])
    values = {each: stored.get(db, each) for each in ([name] if name else stored.NAMES)}
    if as_json:
        print_json(values)
    else:
        print_table((each, str(state).lower()) for each, state in values.items())
