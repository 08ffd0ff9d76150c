import sys

import click

from folktag.cli.data import database, suggester
from folktag.cli.output import json_option, note, print_json, print_table, progress
from folktag.cli.undo import report
from folktag.core.wording import counted
from folktag.store import bulk


@click.command()
@click.option("--yes", is_flag=True, help="Accept without asking.")
@click.option("--dry-run", is_flag=True, help="Only show what would be added.")
@json_option
def autotag(yes: bool, dry_run: bool, as_json: bool) -> None:
    """Give untagged bookmarks their confident tags, after a preview.

    They are marked as automatic, do not teach the ranker, and can be undone together. Outside a
    terminal, or with --json, nothing is changed without --yes.

    \b
    Example:
      folktag autotag --dry-run
      folktag autotag --yes --json
    """
    from folktag.engine.autotag import proposals

    db = database()
    found = []
    with progress("Finding tags") as advance:
        for proposal in proposals(db, suggester()):
            found.append(proposal)
            advance(len(found), None)
    if not as_json:
        print_table((each.id, ", ".join(each.tags), each.title or each.url) for each in found)
        if not found:
            note("No untagged bookmark has a confident tag.")
            return
        if not (yes or dry_run) and sys.stdin.isatty():
            yes = click.confirm(f"Tag {counted(len(found), 'bookmark')}?", err=True)
    accepted = {each.id: each.tags for each in found} if yes and not dry_run else {}
    outcome = bulk.add_suggested(db, accepted)
    if as_json:
        print_json(
            {
                "results": [each._asdict() for each in found],
                "count": outcome.count,
                "batch": outcome.batch,
            }
        )
    elif accepted:
        report(outcome, "Tagged", as_json=False)
    else:
        note("Nothing was changed. `folktag autotag --yes` accepts these.")
