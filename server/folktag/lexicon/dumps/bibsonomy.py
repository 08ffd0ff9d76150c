"""BibSonomy: tables as MySQL writes them. The `*_spam` tables are never read."""

import re
import sqlite3
import unicodedata
from collections.abc import Iterator

from folktag.formats.dates import read_date
from folktag.lexicon.dumps.reading import MAX_LINE, Member, Reading
from folktag.lexicon.posts import Post

NAME = "BibSonomy"
LICENCE = "BibSonomy data, under your agreement with the University of Kassel"
SCHEMA = """
    CREATE TABLE contents (id TEXT, type TEXT, resource, title, PRIMARY KEY (id, type));
    CREATE TABLE tas (user TEXT, tag, id TEXT, type TEXT, time);
"""
_WIDTHS = {"tas": 5, "bookmark": 6, "bibtex": 35}
FILES = frozenset(_WIDTHS)
REQUIRED = frozenset({"tas"})

_SIMHASH1, _TITLE = 28, 31
# Tags that BibSonomy's importers add.
_AUTOMATIC = frozenset({"public", "nn", "dblp", "jabref:nokeywordassigned"})
_ESCAPE = re.compile(r"\\(\r\n|.)", re.DOTALL)
_UNESCAPED = {"N": "", "0": ""} | dict.fromkeys(["\r\n", *"\t\r\ntrn"], " ")
_ACCENTS = dict(zip("`'^~\"cvu", "\u0300\u0301\u0302\u0303\u0308\u0327\u030c\u0306", strict=True))
_ACCENT = re.compile(r"\\([`'^~\"]|[cvu](?=[{ ]))[{ ]?\\?([A-Za-z])")
_LETTERS = {"ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "aa": "å", "AA": "Å", "ae": "æ"}
_COMMAND = re.compile(r"\\([A-Za-z]+) ?|[\\{}$]")


def load(db: sqlite3.Connection, member: Member, reading: Reading) -> None:
    rows = _rows(member, reading)
    if member.name == "tas":
        kept = (row for row in rows if row[1].lower() not in _AUTOMATIC)
        db.executemany("INSERT INTO tas VALUES (?, ?, ?, ?, ?)", kept)
    else:
        contents = map(_bookmark if member.name == "bookmark" else _publication, rows)
        db.executemany("INSERT OR IGNORE INTO contents VALUES (?, ?, ?, ?)", contents)


def _bookmark(row: list[str]) -> tuple[str, ...]:
    return row[0], "1", row[2], row[3]


def _publication(row: list[str]) -> tuple[str, ...]:
    resource = row[_SIMHASH1] and f"publication:{row[_SIMHASH1]}"
    return row[0], "2", resource, without_latex(row[_TITLE])


def without_latex(title: str) -> str:
    title = _ACCENT.sub(lambda accent: accent[2] + _ACCENTS[accent[1]], title)
    title = _COMMAND.sub(lambda command: _LETTERS.get(command[1], ""), title)
    return unicodedata.normalize("NFC", title)


def _rows(member: Member, reading: Reading) -> Iterator[list[str]]:
    width, parts, size = _WIDTHS[member.name], list[str](), 0
    # A carriage return is part of a field: MySQL does not escape it.
    for number, line in member.lines(reading, newline="\n"):
        parts.append(line)
        size += len(line)
        content = line.removesuffix("\n").removesuffix("\r")
        if (len(content) - len(content.rstrip("\\"))) % 2 and size < MAX_LINE:
            continue
        record = _ESCAPE.sub(lambda escape: _UNESCAPED.get(escape[1], escape[1]), "".join(parts))
        fields = [field.strip() for field in record.split("\t")]
        parts, size = [], 0
        if len(fields) >= width and not any(fields[width:]) and fields[0].isdecimal():
            yield fields[:width]
        elif any(fields):
            reason = f"not {width} tab-separated fields that start with a number"
            reading.bad_line(member, number, line, reason)
    if parts:
        reading.bad_line(member, number, "", "it ends inside a field")


def posts(db: sqlite3.Connection, reading: Reading) -> Iterator[Post]:
    rows = db.execute("""
        SELECT user, id, resource, title, group_concat(tag, char(9)), min(time)
        FROM tas LEFT JOIN contents USING (id, type) GROUP BY id, type, user
    """)
    for user, content, resource, title, tags, time in rows:
        if resource is None:
            reading.bad_row(f"tas, content {content[:20]}", "no such bookmark or publication")
        else:
            yield Post(f"bibsonomy/{user}", resource, title, tags.split("\t"), read_date(time))
