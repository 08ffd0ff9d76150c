"""What the readers of one dump share: its files, its bad rows, and its lines."""

import io
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, NamedTuple

from bs4.dammit import UnicodeDammit

from folktag.core.errors import FolktagError
from folktag.core.wording import counted, megabytes

MAX_LINE = 1 << 20
HEAD = 1 << 16
_EXAMPLES = 5


@dataclass
class Reading:
    """Settings for reading dumps, and what was found on the way."""

    progress: Callable[[int, int | None], None] = lambda done, total: None
    scratch: Path | None = None
    """Where to unpack. The system's temporary folder by default."""
    max_unpacked: int | None = None
    folders_as_tags: bool = False
    strict: bool = False
    """Whether a bad row that ends the file in mid-line is taken as proof of a cut."""
    posts: int = 0
    bad_rows: int = 0
    examples: list[str] = field(default_factory=list)
    """The first few bad rows, each with its place and reason."""
    personal: bool = False
    licences: set[str] = field(default_factory=set)

    def bad_row(self, place: str, reason: str) -> None:
        self.bad_rows += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append(f"{place}: {reason[:200]}")

    def bad_line(self, member: "Member", number: int, line: str, reason: str) -> None:
        if self.strict and not line.endswith("\n"):
            raise FolktagError(f"It is cut short in line {number:,} of {member.name}.")
        self.bad_row(f"{member.name}, line {number}", reason)

    def about_bad_rows(self) -> str:
        more = ["and so on"] if self.bad_rows > len(self.examples) else []
        heading = f"Left out {counted(self.bad_rows, 'bad row')}:"
        return "\n  ".join([heading, *self.examples, *more])

    def check_unpacked(self, size: int) -> None:
        if self.max_unpacked is not None and size > self.max_unpacked:
            raise FolktagError(
                f"Unpacked, it is larger than the limit of {megabytes(self.max_unpacked)}."
                " Raise --max-size to read it."
            )


class Member(NamedTuple):
    """One unpacked file of a dump. It can be read once, before the next is asked for."""

    name: str
    head: bytes
    stream: IO[bytes]

    @property
    def encoding(self) -> str:
        return json.detect_encoding(self.head)

    @property
    def opening(self) -> str:
        """The first lines, to recognise the format by."""
        return self.head.decode(self.encoding, "replace").lstrip()

    def text(self, newline: str | None = None, errors: str = "replace") -> io.TextIOWrapper:
        return io.TextIOWrapper(self.stream, self.encoding, errors, newline)

    def lines(self, reading: Reading, newline: str | None = None) -> Iterator[tuple[int, str]]:
        """Numbered lines. One past the limit is a bad row, and is never held whole."""
        text = self.text(newline, "surrogateescape" if "utf-8" in self.encoding else "replace")
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE), ""), 1):
            if len(line) < MAX_LINE:
                yield number, line if line.isascii() else _decoded(line)
                continue
            while line and not line.endswith("\n"):
                line = text.readline(MAX_LINE)
            reading.bad_line(self, number, line, f"longer than {MAX_LINE:,} characters")


def _decoded(line: str) -> str:
    """HetRec is published in Latin-1, and copies of it go round in UTF-8."""
    raw = line.encode(errors="surrogateescape")
    return UnicodeDammit(raw, ["utf-8", "windows-1252", "latin-1"]).unicode_markup or ""
