"""The command line, each command as a whole process."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.data import write_export
from benchmarks.workbench import FOLKTAG, Figure, Workbench, time_processes
from folktag.core.times import to_iso

SEARCHES = 9
_BACKLOG_HISTORY = 1000


def run(home: Path, runs: Iterable[Sequence[object]]) -> Figure:
    return time_processes(([FOLKTAG, *arguments] for arguments in runs), FOLKTAG_HOME=str(home))


def repeats(bench: Workbench) -> int:
    return 3 if bench.size <= 20_000 else 1


def measure(bench: Workbench) -> None:
    home, pages = bench.copy_of_home(), bench.pages[: repeats(bench) + 2]
    suggest = [["suggest", page.url, "--title", page.title] for page in pages]
    # As buku does, it prints every match.
    searches = [["search", word, "--limit", 0] for word in bench.words[:SEARCHES]]
    run(home, [searches[0], suggest[0]])
    bench.record("search", run(home, searches))
    bench.record("suggest", run(home, suggest))
    with bench.server(home):
        bench.record("suggest, beside a server", run(home, suggest))
    for feature, runs in {
        "add": [["add", page.url, "--title", page.title, "--", *page.tags] for page in pages],
        "edit": [["edit", page.url, "--tag", "edited"] for page in pages],
        "delete": [["delete", page.url] for page in pages],
        "undo": [["undo"]] * len(pages),
        "tags": [["tags"]] * len(pages),
    }.items():
        bench.record(feature, run(home, runs))


def measure_bulk(bench: Workbench) -> None:
    home, times = bench.copy_of_home(), range(repeats(bench))
    imports = (["--home", bench.folder / f"new-{n}", "import", bench.filed_export] for n in times)
    bench.record("import", run(home, imports))
    first, second = bench.common_tags[:2]
    for feature, runs in {
        "import a flat list": [["--home", bench.folder / "flat", "import", bench.export]],
        "import again": [["import", bench.export]],
        "export as JSON": [["export", "--format", "json"] for _ in times],
        "export as HTML": [["export", "--format", "html"] for _ in times],
        "export as CSV": [["export", "--format", "csv"] for _ in times],
        "backup": [["backup", bench.folder / "backup.db"]],
        "propose merges": [["tags", "similar"]],
        "tag merge": [["tags", "merge", first, "--into", second]],
        "restore": [["restore", bench.folder / "backup.db"]],
        "lexicon build": [["lexicon", "build", _dump(bench), "-o", bench.folder / "a.folktag"]],
        "lexicon sync": [["lexicon", "sync", bench.folder / "a.folktag"]],
    }.items():
        bench.record(feature, run(home, runs))
    bench.record("backlog tagging", _tag_a_backlog(bench))


def _dump(bench: Workbench) -> Path:
    """The bookmarks as posts by many people."""
    path = bench.folder / "dump.jsonl"
    with path.open("w", encoding="utf-8") as file:
        for place, post in enumerate(bench.bookmarks):
            fields = {"url": post.url, "title": post.title, "tags": post.tags}
            user = f"u{place % (bench.size // 20)}"
            print(json.dumps({**fields, "user": user, "time": to_iso(post.added)}), file=file)
    return path


def _tag_a_backlog(bench: Workbench) -> Figure:
    """A twentieth of the size, beside a fixed history, so that only the input grows."""
    history = [bookmark for bookmark in bench.bookmarks[:_BACKLOG_HISTORY] if bookmark.tags]
    backlog = [replace(b, folders=[]) for b in bench.bookmarks if not b.tags]
    home = bench.folder / "backlog"
    run(home, [["import", write_export(bench.folder / "backlog.json", history + backlog)]])
    bench.lend_vectors(home)
    return run(home, [["autotag", "--yes"]])
