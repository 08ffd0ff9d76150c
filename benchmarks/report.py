"""The figures as Markdown tables."""

import os
import platform
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from benchmarks.targets import verdicts
from benchmarks.units import duration
from benchmarks.workbench import Figure, Results

_SECTIONS = {
    "cli": (
        "Command line",
        "Whole processes: the median, and peak memory. Search prints every match.",
    ),
    "bulk": (
        "Whole collections, on the command line",
        "Whole processes. Import reads folders of 100 with a note on each bookmark, which buku"
        " reads faster than a flat list. The merge is of the two commonest tags. The backlog is a"
        " twentieth of the size, beside the same 950 tagged bookmarks.",
    ),
    "http": ("HTTP", "The median, then the 95th percentile. Lists give the first 100."),
    "chromium": (
        "Chromium",
        "Headless, by the page's own clock, which starts as it begins to load.",
    ),
    "firefox": ("Firefox", "Measured as in Chromium."),
    "buku": ("buku", "Whole processes, with the same file and the same words."),
    "omikuji": ("Omikuji", "TF-IDF of title and address, default training, one prediction."),
}


def markdown(results: Results, seconds: float) -> str:
    parts = [_setting(seconds)]
    if rows := list(verdicts(results)):
        parts += ["## Targets", _table(["Path", "Target", "Measured", "Met"], rows)]
    for group, (title, method) in _SECTIONS.items():
        if sizes := sorted({size for each, _, size in results if each == group}):
            header = ["Bookmarks", *(f"{size:,}" for size in sizes)]
            parts += [f"## {title}", method, _table(header, _rows(results, group, sizes))]
    return "\n\n".join(parts)


def _setting(seconds: float) -> str:
    names = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    embeddings = "off" if os.environ.get("FOLKTAG_MODEL") == "off" else "on"
    return (
        f"Measured on {len(os.sched_getaffinity(0))} cores of {[*names, platform.machine()][0]}, "
        f"with Linux, Python {platform.python_version()} and SQLite {sqlite3.sqlite_version}. "
        f"Embeddings were {embeddings}. The run took {seconds / 60:.0f} minutes."
    )


def _rows(results: Results, group: str, sizes: list[int]) -> Iterator[list[str]]:
    for feature in dict.fromkeys(feature for each, feature, _ in results if each == group):
        cells = (_cell(results.get((group, feature, size), Figure())) for size in sizes)
        yield [feature[0].upper() + feature[1:], *cells]


def _cell(figure: Figure) -> str:
    times = " / ".join(duration(each) for each in (figure.seconds, figure.p95) if each is not None)
    return ", ".join(filter(None, [times, figure.megabytes and f"{figure.megabytes:.0f} MB"]))


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])
