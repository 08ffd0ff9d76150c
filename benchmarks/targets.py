"""What each path should achieve. A target whose figures were not taken is left out."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from benchmarks.units import duration
from benchmarks.workbench import Results

Verdict = tuple[str, str, bool]
"""The target, what was measured, and whether that meets it."""
Key = tuple[str, str, int]


def _faster(results: Results, ours: Key, theirs: Key, times: int, peer: str) -> Verdict:
    mine, other = results[ours].seconds, results[theirs].seconds
    measured = f"{other / mine:.1f} times: {duration(mine)} against {duration(other)}"
    return f"{times} times as fast as {peer}", measured, other >= times * mine


def _within(results: Results, key: Key, limit: float, p95: bool = False) -> Verdict:
    taken = results[key].p95 if p95 else results[key].seconds
    return f"{'p95 ' * p95}at most {duration(limit)}", duration(taken), taken <= limit


def _grows(results: Results, group: str, feature: str, most: int, p95: bool = False) -> Verdict:
    figures = (results[group, feature, size] for size in (10_000, 100_000))
    small, large = (figure.p95 if p95 else figure.seconds for figure in figures)
    measured = f"{large / small:.1f} times: {duration(small)} to {duration(large)}"
    return f"{'p95 ' * p95}at most {most} times as long", measured, large <= most * small


def _fits(results: Results, size: int, limit: int) -> Verdict:
    peak = results["http", "peak in daily use", size].megabytes
    return f"under {limit} MB", f"{peak:.0f} MB", peak < limit


def verdicts(results: Results) -> Iterator[list[str]]:
    faster, within, grows, fits = (partial(f, results) for f in (_faster, _within, _grows, _fits))
    targets: dict[str, Callable[[], Verdict]] = {
        "Import, 20,000": partial(
            faster, ("bulk", "import", 20_000), ("buku", "import", 20_000), 4, "buku"
        ),
        "`folktag search`, 20,000": partial(
            faster, ("cli", "search", 20_000), ("buku", "search", 20_000), 2, "buku"
        ),
        "Search over HTTP, 20,000": partial(within, ("http", "search", 20_000), 0.010, p95=True),
        "Suggest over HTTP, 10,000": partial(within, ("http", "suggest", 10_000), 0.015, p95=True),
        "Suggest over HTTP, 10,000 to 100,000": partial(grows, "http", "suggest", 3, p95=True),
        "Save, then a suggestion that reflects it, 10,000": partial(
            faster,
            ("http", "save, then suggest", 10_000),
            ("omikuji", "retrain, then suggest", 10_000),
            50,
            "retraining Omikuji",
        ),
        **{
            f"Popup open to tags, {browser.title()}, 10,000": partial(
                within, (browser, "popup, open to tags", 10_000), 0.1
            )
            for browser in ("chromium", "firefox")
        },
        **{
            f"`folktag suggest --title`{beside}, 10,000": partial(
                within, ("cli", f"suggest{beside}", 10_000), 1
            )
            for beside in ("", ", beside a server")
        },
        **{
            f"{feature[0].upper()}{feature[1:]}, 10,000 to 100,000": partial(
                grows, "bulk", feature, 12
            )
            for feature in ("export as JSON", "tag merge", "backlog tagging", "lexicon build")
        },
        "Server start to a suggestion, 10,000": partial(
            within, ("http", "start, to a suggestion", 10_000), 2
        ),
        "Server memory, 10,000": partial(fits, 10_000, 300),
        "Server memory, 100,000": partial(fits, 100_000, 700),
        "Server CPU in an idle second, 10,000": partial(
            within, ("http", "CPU in an idle second", 10_000), 0.001
        ),
    }
    for path, judge in targets.items():
        with suppress(KeyError):
            target, measured, met = judge()
            yield [path, target, measured, "yes" if met else "**no**"]
