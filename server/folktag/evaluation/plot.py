"""The precision-recall plot of Lipczak's Figure 4."""

from pathlib import Path
from typing import Any

from folktag.core.errors import FolktagError

Curves = dict[str, list[dict[str, Any]]]


def check_can_draw(output: Path) -> None:
    if output.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise FolktagError(f"Can't draw {output.name}: name a .png, .svg or .pdf file.")
    try:
        import matplotlib  # noqa: F401
    except ImportError as error:
        raise FolktagError("The plot needs matplotlib: run `pip install matplotlib`.") from error


def draw(curves: Curves, output: Path) -> None:
    """Each line runs from one suggestion, on the left, to ten."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 4.8), dpi=120, layout="constrained")
    axes = figure.subplots()
    for name, points in curves.items():
        if points[-1]["recall"] >= 0.01:
            whole = name in ("folktag", "lipczak", "ranksvm")
            axes.plot(
                [point["recall"] for point in points],
                [point["precision"] for point in points],
                "o-" if whole else ".--",
                linewidth=2 if whole else 1,
                markersize=4,
                label=name,
            )
    axes.set(xlabel="Recall", ylabel="Precision", title="The first 1 to 10 suggestions")
    axes.set_xlim(left=0)
    axes.set_ylim(bottom=0)
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(output)
