"""What commands print. Results go to standard output, and everything else to standard error."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

# Escape sequences, and the marks that reorder a line, would let a page's title drive the terminal.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BREAKS = re.compile("[\t\r\n\u2028\u2029]+")

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def safe_text(text: str, *, lines: bool = False) -> str:
    """Text that a terminal shows and does not obey: on one line, unless `lines` is set."""
    if text.isprintable():
        return text
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n") if lines else _BREAKS.sub(" ", text))


def say(text: str = "") -> None:
    click.echo(safe_text(text, lines=True))


def note(text: str) -> None:
    click.echo(safe_text(text, lines=True), err=True)


def print_json(value: object) -> None:
    """Prints UTF-8 JSON of anything that msgspec encodes, dataclasses included."""
    import msgspec

    text = msgspec.json.format(msgspec.json.encode(value)).decode()
    click.echo(_CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text).encode())


def print_table(rows: Iterable[Sequence[object]], header: Sequence[str] = ()) -> None:
    """Prints aligned columns. The last one is not padded, so long text belongs there."""
    cells = [[safe_text(str(cell)) for cell in row] for row in (header, *rows) if row]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = [
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in cells
    ]
    if header:
        lines[0] = click.style(lines[0], bold=True)
    if lines:
        click.echo("\n".join(lines))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int | None], None]]:
    """Gives `report(done, total)`, which draws a bar if standard error is a terminal.

    With a total of None the bar pulses beside the count.
    """
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(text_format_no_percentage="{task.completed:,.0f}"),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(safe_text(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
