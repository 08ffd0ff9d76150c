"""One size's files and data folder, and the figures taken on them."""

import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.data import HELD_OUT, write_export
from folktag.core.bookmark import Bookmark
from folktag.engine.vectors import vectors_path
from support.server import Server, wait_until

FOLKTAG = Path(sys.executable).with_name("folktag")
_INDEXING_PATIENCE = 3600


class Figure(NamedTuple):
    seconds: float | None = None
    """The median."""
    p95: float | None = None
    megabytes: float | None = None


class Results(dict[tuple[str, str, int], Figure]):
    """By group, feature and size."""


def summary(times: Sequence[float]) -> Figure:
    return Figure(median(times), quantiles(times, n=20)[-1] if len(times) >= 20 else None)


def timed(action: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def time_processes(commands: Iterable[Sequence[object]], **variables: str) -> Figure:
    """The median of whole processes, and their highest peak."""
    times, peaks = [], []
    for command in commands:
        done = subprocess.run(
            [sys.executable, "-S", Path(__file__).with_name("stopwatch.py"), *map(str, command)],
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise SystemExit(f"{command} failed:\n{done.stderr}")
        seconds, kilobytes = map(float, done.stdout.split())
        times.append(seconds)
        peaks.append(kilobytes * 1024 / 1e6)
    return Figure(median(times), None, max(peaks))


class Workbench:
    def __init__(
        self, folder: Path, cache: Path, posts: list[Bookmark], size: int, results: Results
    ) -> None:
        self.folder, self.cache, self.size, self.results = folder, cache, size, results
        self.pages, self.bookmarks = posts[:HELD_OUT], posts[HELD_OUT : HELD_OUT + size]
        self.group = ""

    def record(self, feature: str, figure: Figure) -> None:
        self.results[self.group, feature, self.size] = figure
        values = {name: round(value, 4) for name, value in figure._asdict().items() if value}
        print(f"{self.size:>7} {self.group}: {feature} {values}", file=sys.stderr)

    @cached_property
    def export(self) -> Path:
        return write_export(self.folder / "bookmarks.html", self.bookmarks)

    @cached_property
    def filed_export(self) -> Path:
        """In folders of 100, each with a note. buku reads this several times as fast as a list."""
        filed = (
            replace(bookmark, folders=[(f"Folder {place // 100}",)], description=bookmark.title)
            for place, bookmark in enumerate(self.bookmarks)
        )
        return write_export(self.folder / "filed.html", filed)

    @cached_property
    def common_tags(self) -> list[str]:
        uses = Counter(tag for bookmark in self.bookmarks for tag in bookmark.tags)
        return [tag for tag, _ in uses.most_common(20)]

    @cached_property
    def words(self) -> list[str]:
        """To search for: words of titles, each as likely as it is frequent."""
        found = (page.title.lower().split() for page in self.pages)
        return [word for words in found for word in words[1:2] if word.isalpha() and len(word) > 2]

    @cached_property
    def home(self) -> Path:
        """Holds the bookmarks with their embeddings, which only the first run has to compute."""
        home = self.folder / "home"
        time_processes([[FOLKTAG, "--home", home, "import", self.export]])
        kept = self.cache / f"vectors-{self.size:09}.db"
        # Each size's bookmarks begin with those of the smaller sizes.
        if smaller := [path for path in self.cache.glob("vectors-*.db") if path <= kept]:
            shutil.copyfile(max(smaller), vectors_path(home))
        print(f"{self.size:>7} indexing", file=sys.stderr)
        with self.server(home):
            pass
        if vectors_path(home).exists():
            shutil.copyfile(vectors_path(home), kept)
        return home

    def lend_vectors(self, home: Path) -> None:
        if vectors_path(self.home).exists():
            shutil.copyfile(vectors_path(self.home), vectors_path(home))

    def copy_of_home(self) -> Path:
        """For a group to change as it likes."""
        return Path(shutil.copytree(self.home, self.folder / f"home-{self.group}"))

    def stopped_server(self, home: Path) -> Server:
        model = {"FOLKTAG_MODEL": os.environ.get("FOLKTAG_MODEL", "")}
        return Server(home, self.folder / "server.log", model)

    @contextmanager
    def server(self, home: Path) -> Iterator[Server]:
        server = self.stopped_server(home)
        try:
            server.start(ready=False)
            wait_until_ready(server)
            yield server
        finally:
            server.stop()


def wait_until_ready(server: Server) -> None:
    wait_until(lambda: server.call("GET", "/health")["ready"], "indexing", _INDEXING_PATIENCE)
    model = server.call("GET", "/api/status/")["model"]
    if model["state"] not in ("ready", "off"):
        raise SystemExit(f"{model['detail']} Set FOLKTAG_MODEL=off to measure without the model.")
