"""`folktag evaluate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from folktag.cli import data
from folktag.cli.output import json_option, note, print_json, print_table, progress, say
from folktag.core.home import data_home
from folktag.core.wording import counted

if TYPE_CHECKING:
    from folktag.evaluation.splits import Posted

_FILE = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("dump", type=_FILE, required=False)
@click.option(
    "--protocol",
    type=click.Choice(["incremental", "fixed"]),
    help="Whether scored posts are then learned.  [default: incremental; fixed with --test]",
)
@click.option("--test", type=_FILE, help="Score this file's posts, after learning all of DUMP.")
@click.option(
    "--last",
    type=click.IntRange(min=1),
    help="Score this many of the newest posts.  [default: a fifth, at most 1,000]",
)
@click.option("--description", is_flag=True, help="Show the rankers each post's description.")
@click.option("--first-tag-as-folder", is_flag=True, help="Keep one tag a post, as its folder.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw precision against recall in this file.",
)
@json_option
def evaluate(
    dump: Path | None,
    protocol: str | None,
    test: Path | None,
    last: int | None,
    description: bool,
    first_tag_as_folder: bool,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Score every ranker on your own bookmarks, or on a dump.

    \b
    Example:
      folktag evaluate --last 250 --plot rankers.png
    """
    from folktag.engine.model import downloaded_model
    from folktag.evaluation import evaluate as evaluation
    from folktag.evaluation import plot as plotting
    from folktag.evaluation import splits
    from folktag.lexicon.installed import active_paths

    if test and last:
        raise click.UsageError("Give --test or --last, not both.")
    if plot:
        plotting.check_can_draw(plot)
    posts = _posts(dump, first_tag_as_folder)
    earlier, tested = (
        (posts, _posts(test, first_tag_as_folder)) if test else splits.split(posts, last)
    )
    model = downloaded_model()
    if not model:
        note("Scoring without the embedding model, which is off or not yet downloaded.")
    with progress("Replaying") as report_progress:
        report = evaluation.evaluate(
            earlier,
            tested,
            active_paths(data_home()),
            model,
            incremental=protocol == "incremental" if protocol else not test,
            description=description,
            report_progress=report_progress,
        )
    if as_json:
        print_json(report)
    else:
        _print_report(report)
    if plot:
        plotting.draw(report["rankers"], plot)


def _posts(dump: Path | None, first_tag_as_folder: bool) -> list["Posted"]:
    from folktag.evaluation import splits
    from folktag.lexicon.dumps import read_dump
    from folktag.store.bookmarks import all_bookmarks

    if dump:
        # A person's own exports have no user, and the reader names one after each file.
        posts = splits.from_dump(p._replace(user="") if p.personal else p for p in read_dump(dump))
    else:
        posts = splits.in_order(splits.Posted("", b) for b in all_bookmarks(data.database()))
    return splits.first_tag_as_folder(posts) if first_tag_as_folder else posts


def _print_report(report: dict[str, Any]) -> None:
    say(f"Scored {counted(report['posts'], 'post')}.")
    for figure in ("precision", "recall", "f1"):
        rows = {name: [at[figure] for at in curve] for name, curve in report["rankers"].items()}
        _print_figures(f"{figure.capitalize()} at", [str(depth) for depth in range(1, 11)], rows)
    for category, found in report["categories"].items():
        user = "known" if category.startswith("E") else "new"
        resource = "known" if category[2] == "E" else "new"
        say(f"\n{category}: {user} user, {resource} resource, {counted(found['posts'], 'post')}")
        _print_named_figures("At 5", found["at_5"], gap=False)
    _print_named_figures("Source of tags", report["sources"])
    _print_named_figures("Recall at 10 of tags from", report["recall_by_source"])
    _print_named_figures("Marked confident", report["confident"])


def _print_named_figures(title: str, rows: dict[str, dict[str, float]], gap: bool = True) -> None:
    columns = list(next(iter(rows.values())))
    _print_figures(title, columns, {name: list(row.values()) for name, row in rows.items()}, gap)


def _print_figures(
    title: str, columns: list[str], rows: dict[str, list[float]], gap: bool = True
) -> None:
    if gap:
        say()
    lines = ([name, *(f"{value:.3f}" for value in values)] for name, values in rows.items())
    print_table(lines, [title, *columns])
