"""The figures of docs/ranking.md: `python -m benchmarks.accuracy FOLDS`."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import click

from benchmarks import ROOT
from benchmarks.peers import programs_of_peers
from folktag.evaluation import plot, splits
from folktag.evaluation.evaluate import build_lexicon
from folktag.lexicon.dumps import read_dump

SHARED = ROOT.parent / "shared"
HISTORIES = sorted((SHARED / "histories").glob("*.jsonl"))
DUMPS = SHARED / "corpora" / "dumps"
REPLAY = SHARED / "tools" / "replay.py"
FOLKTAG = [sys.executable, "-m", "folktag"]

Figures = dict[str, Any]


def output_of(command: list[Any], **variables: str | Path) -> str:
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise click.ClickException(f"{command} failed: {done.stderr[-1000:]}")
    return done.stdout


def averaged(figures: list[Any]) -> Any:
    """The mean of numbers that sit at the same place in lists and dictionaries of one shape."""
    if isinstance(figures[0], dict):
        shared = (key for key in figures[0] if all(key in one for one in figures))
        return {key: averaged([one[key] for one in figures]) for key in shared}
    if isinstance(figures[0], list):
        return [averaged(list(place)) for place in zip(*figures, strict=True)]
    return mean(figures)


def over_people(measure: Callable[[Path], Figures]) -> Figures:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(averaged(list(pool.map(measure, HISTORIES))))


def replayed(folds: Path, history: Path, *options: str | Path, **variables: str) -> Figures:
    command = [
        sys.executable,
        REPLAY,
        "--json",
        "--command",
        shlex.join(FOLKTAG),
        *options,
        history,
    ]
    weights = folds / f"{history.stem}.npz"
    return dict(json.loads(output_of(command, FOLKTAG_WEIGHTS=weights, **variables)))


def with_other_people(folds: Path, history: Path, *options: str) -> Figures:
    posts = (
        post._replace(user=other.stem)
        for other in HISTORIES
        if other != history
        for post in read_dump(other)
    )
    with TemporaryDirectory() as folder:
        lexicon = build_lexicon(splits.from_dump(posts), Path(folder, "others.folktag"))
        return replayed(folds, history, "--lexicon", lexicon, *options)


def omikuji(history: Path, _: str, phase: str) -> Figures:
    python = programs_of_peers(ROOT / ".venv" / "benchmarks") / "python"
    script = Path(__file__).with_name("omikuji") / "score.py"
    return dict(json.loads(output_of([python, script, REPLAY, phase, history]).splitlines()[-1]))


def evaluated(*arguments: str | Path, starter: bool = True, **variables: Path) -> Figures:
    with TemporaryDirectory() as home:
        if not starter:
            output_of([*FOLKTAG, "lexicon", "disable", "starter"], FOLKTAG_HOME=home)
        command = [*FOLKTAG, "evaluate", "--json", *arguments]
        return dict(json.loads(output_of(command, FOLKTAG_HOME=home, **variables)))


def print_evaluation(name: str, report: Figures, ranker: str = "folktag") -> None:
    curve, confident = report["rankers"][ranker], report["confident"][ranker]
    click.echo(
        f"{name}: f1@5 {curve[4]['f1']:.3f}, recall@5 {curve[4]['recall']:.3f},"
        f" p@1 {curve[0]['precision']:.3f},"
        f" confident {confident['precision']:.3f} at {confident['recall']:.3f}"
    )


def replays(folds: Path) -> None:
    ask = partial(replayed, folds)
    systems: dict[str, Callable[..., Figures]] = {
        "Folktag": ask,
        "Without the model": partial(ask, FOLKTAG_MODEL="off"),
        "Lipczak": lambda history, *options: ask(history, "--ranker", "lipczak", *options),
        "Cao": lambda history, *options: ask(history, "--ranker", "ranksvm", *options),
        "Omikuji": omikuji,
        "With the other people as a lexicon": partial(with_other_people, folds),
    }
    for name, system in systems.items():
        for phase in ("cold",) if "lexicon" in name else ("warm", "cold"):
            figures = over_people(lambda h, s=system, p=phase: s(h, "--phase", p))  # type: ignore[misc]
            del figures["p95_ms"]
            click.echo(f"{name}, {phase}: " + ", ".join(f"{k} {v:.3f}" for k, v in figures.items()))


def evaluations(folds: Path) -> None:
    def newest(*options: str) -> Figures:
        def of_one(history: Path) -> Figures:
            weights = folds / f"{history.stem}.npz"
            return evaluated(history, "--last", "250", *options, FOLKTAG_WEIGHTS=weights)

        return over_people(of_one)

    plain = newest()
    plot.draw(plain["rankers"], ROOT / "docs" / "images" / "precision-recall.png")
    print_evaluation("Title and address", plain)
    print_evaluation("With the description", newest("--description"))
    filed = newest("--first-tag-as-folder")
    print_evaluation("Tags from folder names", filed)
    print_evaluation("Folders", filed, "folders")


def dumps(_: Path) -> None:
    train, test = (DUMPS / f"bibsonomy-core3-{part}.csv.gz" for part in ("train", "test"))
    report = evaluated(train, "--test", test)
    for ranker, curve in report["rankers"].items():
        click.echo(f"BibSonomy core 3, {ranker}: f1@5 {curve[4]['f1']:.3f}")
    for name in ("delicious-2009", "medium"):
        for starter in (True, False):
            # Every post is scored and none is learned, so everyone is a newcomer.
            options = ("--last", "1000000", "--protocol", "fixed")
            report = evaluated(DUMPS / f"{name}.jsonl.gz", *options, starter=starter)
            print_evaluation(f"{name}, {'with' if starter else 'without'} the starter", report)


PARTS = {"replays": replays, "evaluations": evaluations, "dumps": dumps}


@click.command()
@click.argument("folds", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--part", "parts", type=click.Choice(list(PARTS)), multiple=True, default=list(PARTS))
def main(folds: Path, parts: list[str]) -> None:
    """FOLDS is the folder that `python -m folktag.evaluation.train --folds` wrote."""
    for part in parts:
        PARTS[part](folds)


if __name__ == "__main__":
    main()
