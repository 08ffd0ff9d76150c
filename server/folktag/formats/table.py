"""CSV and its relatives: any table that has a column of addresses."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from folktag.core.errors import FolktagError
from folktag.core.urls import is_web
from folktag.formats import own_csv
from folktag.formats.entries import MAX_BYTES, Entry, Notice, Skipped, check_count
from folktag.formats.layouts import ANY, has_address, plain_name, unknown_names
from folktag.formats.records import read_records

_DELIMITERS = ",;\t|"
_HEADER_LINES = 20
_DAY_AND_MONTH = re.compile(r"\s*(\d\d?)[/-](\d\d?)[/-]\d\d")

csv.field_size_limit(MAX_BYTES)


@dataclass(frozen=True, slots=True)
class Header:
    names: list[str]
    delimiter: str
    line: int


def find_header(data: bytes) -> Header | None:
    """The header row, which may stand below a title. Its names show the delimiter."""
    lines = list(islice(_lines(data[: 1 << 16]), _HEADER_LINES))
    first_address = next((n for n, line in enumerate(lines) if "://" in line), len(lines))
    candidates = [
        Header(_cells(line, mark), mark, number)
        for number, line in enumerate(lines, 1)
        for mark in _DELIMITERS
        if "://" not in line
    ]
    named = [
        header
        for header in candidates
        if has_address(header.names) and (len(header.names) > 1 or header.line <= first_address)
    ]
    if named:
        return min(named, key=lambda header: (header.line, -len(header.names)))
    return _header_by_content(lines, first_address) if first_address < len(lines) else None


def _header_by_content(lines: list[str], start: int) -> Header | None:
    """For a column of addresses under a name that we don't know, or in a table with no header."""
    body = [line for line in lines[start:] if line.strip()]
    for mark in ",;\t":
        first, *rest = (_cells(line, mark) for line in body)
        column = next((n for n, cell in enumerate(first) if is_web(cell)), None)
        if column is None or len(first) < 2 or any(len(row) != len(first) for row in rest):
            continue
        names = _cells(lines[start - 1], mark) if start else []
        if len(names) != len(first):
            # In a plain list of addresses, commas are part of them.
            if mark != "\t" and not column and not any(" " in line or '"' in line for line in body):
                continue
            names = [f"column {number}" for number in range(1, len(first) + 1)]
            names[0 if column else 1] = "title"
        names[column] = "url"
        return Header(names, mark, start)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in row]


def read(data: bytes, header: Header) -> Iterator[Entry]:
    check_count(data.count(b"\n") - header.line if b'"' not in data else 0)
    width = len(header.names)
    own = own_csv.recognises(header.names)
    day_first = _day_first(data, header)
    for place, row in _rows(data, header):
        if width == 1:
            row = [header.delimiter.join(row)]
        record = dict(zip(header.names, row, strict=False))
        if any(row[width:]):
            yield Skipped(place, f"{len(row)} cells under {width} headings: a quote is missing")
        elif own:
            yield own_csv.read_row(place, record, day_first)
        else:
            yield from read_records([(place, record)], day_first=day_first)
    if not own and (unread := unknown_names(header.names)):
        yield Notice(
            f"Columns that were not read: {', '.join(unread)[:200]}. To keep one, head it title,"
            " description, notes, tags, folder or added, and import again."
        )


def _lines(data: bytes) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8", errors="replace", newline="")


def _rows(data: bytes, header: Header) -> Iterator[tuple[str, list[str]]]:
    # Strict, or a quote that is never closed would swallow the remaining rows into one cell.
    lines = islice(_lines(data), header.line, None)
    rows = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    while True:
        first = header.line + rows.line_num + 1
        try:
            row = next(rows)
        except StopIteration:
            return
        except csv.Error as error:
            raise FolktagError(
                f"The row on line {first} has a stray or missing quote ({error})."
            ) from error
        if any(map(str.strip, row)) and row != header.names:
            yield f"line {first}", row


def _day_first(data: bytes, header: Header) -> bool | None:
    """Whether dates such as 01/02/2024 have the day first, if any date in the table shows it."""
    dated = [n for n, name in enumerate(header.names) if plain_name(name) in ANY.names_for("added")]
    for _, row in _rows(data, header) if dated else ():
        cell = row[dated[0]] if dated[0] < len(row) else ""
        if numbers := _DAY_AND_MONTH.match(cell):
            if max(int(numbers[1]), int(numbers[2])) > 12:
                return int(numbers[1]) > 12
        elif cell:
            break
    return None
