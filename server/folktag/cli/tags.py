import click

from folktag.cli.completion import complete_tag
from folktag.cli.data import database
from folktag.cli.output import json_option, note, print_json, print_table, say
from folktag.cli.undo import report
from folktag.store import tags as stored
from folktag.store import tidying


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def tags(context: click.Context, as_json: bool) -> None:
    """List your tags, the most used first, or tidy them.

    \b
    Example:
      folktag tags --json
    """
    if context.invoked_subcommand:
        return
    found = stored.listing(database())
    if as_json:
        print_json([{"name": tag.name, "count": tag.count} for tag in found])
    else:
        print_table((f"{tag.count:6}", tag.name) for tag in found)


@tags.command()
@click.argument("old", shell_complete=complete_tag)
@click.argument("new")
@json_option
def rename(old: str, new: str, as_json: bool) -> None:
    """Rename a tag on every bookmark.

    \b
    Example:
      folktag tags rename ml "machine learning"
    """
    report(tidying.merge(database(), [old], new), "Changed", as_json)


@tags.command()
@click.argument("sources", nargs=-1, required=True, shell_complete=complete_tag)
@click.option("--into", required=True, shell_complete=complete_tag, help="The tag that stays.")
@json_option
def merge(sources: tuple[str, ...], into: str, as_json: bool) -> None:
    """Replace several tags by one. They are no longer suggested.

    \b
    Example:
      folktag tags merge js ecmascript --into javascript
    """
    report(tidying.merge(database(), sources, into), "Changed", as_json)


@tags.command()
@click.argument("names", nargs=-1, required=True, shell_complete=complete_tag)
@json_option
def delete(names: tuple[str, ...], as_json: bool) -> None:
    """Take tags off every bookmark. They are no longer suggested.

    \b
    Example:
      folktag tags delete misc todo
    """
    report(tidying.delete(database(), names), "Changed", as_json)


@tags.command()
@click.argument("names", nargs=-1, shell_complete=complete_tag)
@click.option("--allow", is_flag=True, help="Suggest them again.")
@json_option
def dismiss(names: tuple[str, ...], allow: bool, as_json: bool) -> None:
    """Stop suggesting tags, and list all those dismissed. Bookmarks keep them.

    \b
    Example:
      folktag tags dismiss awesome
    """
    db = database()
    for name in names:
        stored.dismiss(db, name, not allow)
    if as_json:
        print_json(stored.dismissed(db))
    else:
        say(f"Dismissed: {', '.join(stored.dismissed(db)) or 'none'}")


@tags.command()
@json_option
def similar(as_json: bool) -> None:
    """Propose merges: plurals, spellings, separators and tags used alike.

    \b
    Example:
      folktag tags similar
    """
    from folktag.store.proposals import propose

    found = propose(database())
    if as_json:
        print_json([merge._asdict() for merge in found])
    elif found:
        rows = ((", ".join(merge.sources), merge.target, merge.reason) for merge in found)
        print_table(rows, ["Merge", "Into", "Why"])
    else:
        note("No two tags look alike.")
