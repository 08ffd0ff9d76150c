"""HetRec 2011 Delicious: three tab-separated tables with header rows."""

import sqlite3
from collections.abc import Iterator

from folktag.core.errors import FolktagError
from folktag.formats.dates import read_date
from folktag.lexicon.dumps.reading import Member, Reading
from folktag.lexicon.posts import Post
from folktag.lexicon.sources import HETREC_LICENCE

NAME = "HetRec Delicious"
LICENCE = HETREC_LICENCE
SCHEMA = """
    CREATE TABLE pages (id TEXT PRIMARY KEY, title, url) WITHOUT ROWID;
    CREATE TABLE names (id TEXT PRIMARY KEY, tag) WITHOUT ROWID;
    CREATE TABLE taggings (user TEXT, page TEXT, tag TEXT, time);
"""
_TABLES = {
    "bookmarks.dat": ("pages", ("id", "title", "url")),
    "tags.dat": ("names", ("id", "value")),
    "user_taggedbookmarks-timestamps.dat": (
        "taggings",
        ("userID", "bookmarkID", "tagID", "timestamp"),
    ),
}
FILES = frozenset(_TABLES)
REQUIRED = FILES


def load(db: sqlite3.Connection, member: Member, reading: Reading) -> None:
    table, columns = _TABLES[member.name]
    places = ", ".join("?" * len(columns))
    db.executemany(
        f"INSERT OR IGNORE INTO {table} VALUES ({places})", _rows(member, columns, reading)
    )


def _rows(member: Member, columns: tuple[str, ...], reading: Reading) -> Iterator[list[str]]:
    lines = (line for line in member.lines(reading) if not line[1].isspace())
    header = [name.strip().lower() for name in next(lines, (0, ""))[1].split("\t")]
    if missing := [name for name in columns if name.lower() not in header]:
        raise FolktagError(f"The first line of {member.name} names no `{missing[0]}` column.")
    wanted = [header.index(name.lower()) for name in columns]
    for number, line in lines:
        fields = line.split("\t")
        if len(fields) == len(header):
            yield [fields[index].strip() for index in wanted]
        else:
            reading.bad_line(member, number, line, f"{len(fields)} fields, not {len(header)}")


def posts(db: sqlite3.Connection, reading: Reading) -> Iterator[Post]:
    rows = db.execute("""
        SELECT user, page, url, title, group_concat(names.tag, char(9)), min(time),
            count(*) - count(names.tag)
        FROM taggings
        LEFT JOIN pages ON pages.id = page LEFT JOIN names ON names.id = taggings.tag
        GROUP BY user, page
    """)
    for user, page, url, title, tags, time, unknown_tags in rows:
        if url is None or unknown_tags:
            what = "no such bookmark" if url is None else "a tag that is not in tags.dat"
            reading.bad_row(f"user {user[:20]}, bookmark {page[:20]}", what)
        if url is not None and tags:
            yield Post(f"hetrec/{user}", url, title, tags.split("\t"), read_date(time))
