import os
import tempfile
import time
from pathlib import Path

import click

from benchmarks import ROOT, browsers, commands, peers, report, serving
from benchmarks.data import load_posts
from benchmarks.workbench import Results, Workbench

GROUPS = {
    "cli": commands.measure,
    "bulk": commands.measure_bulk,
    "http": serving.measure,
    "chromium": browsers.measure_chromium,
    "firefox": browsers.measure_firefox,
    "buku": peers.measure_buku,
    "omikuji": peers.measure_omikuji,
}
DUMPS = ROOT.parent / "shared" / "corpora" / "dumps"
FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option(
    "--size",
    "sizes",
    type=click.IntRange(100),
    multiple=True,
    default=[1000, 10_000, 20_000, 100_000],
    help="A number of bookmarks. Repeatable.",
)
@click.option(
    "--group", "groups", type=click.Choice(list(GROUPS)), multiple=True, default=list(GROUPS)
)
@click.option(
    "--data",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    default=[DUMPS / "lobsters.jsonl.gz", DUMPS / "medium.jsonl.gz"],
    help="Tagged links, in any form that `lexicon build` reads. Repeatable.",
)
@click.option(
    "--cache",
    type=FOLDER,
    default=ROOT / ".venv" / "benchmarks",
    help="Keeps the peers' environment and the embeddings between runs.",
)
def main(sizes: list[int], groups: list[str], data: list[Path], cache: Path) -> None:
    """Prints Markdown tables of times and peak memory. Needs Linux and an idle machine."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    cache.mkdir(parents=True, exist_ok=True)
    began, results = time.monotonic(), Results()
    posts = load_posts(data, max(sizes))
    for size in sorted(sizes):
        with tempfile.TemporaryDirectory(prefix="folktag-benchmark-") as folder:
            bench = Workbench(Path(folder), cache, posts, size, results)
            for group in groups:
                bench.group = group
                GROUPS[group](bench)
    click.echo(report.markdown(results, time.monotonic() - began))


main()
