"""The `.folktag` file: a SQLite database with one fixed schema. See docs/lexicons.md."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from types import GenericAlias
from typing import Annotated, Any

import msgspec

from folktag.core.errors import FolktagError
from folktag.core.urls import url_key

VERSION = 1
SUFFIX = ".folktag"
_APPLICATION_ID = b"FTAG"
_SQLITE_HEADER = b"SQLite format 3\0"
_MAX_VALUE_BYTES = 1 << 20
_SCHEMA = (
    "CREATE TABLE about (json TEXT, digest TEXT)",
    "CREATE TABLE tags (id INTEGER PRIMARY KEY, key TEXT, spelling TEXT, people INTEGER,"
    " posts REAL, support REAL, tags TEXT)",
    "CREATE UNIQUE INDEX tags_by_key ON tags (key)",
    "CREATE TABLE words (key TEXT PRIMARY KEY, support REAL, tags TEXT) WITHOUT ROWID",
    "CREATE TABLE hosts (key TEXT PRIMARY KEY, support REAL, tags TEXT) WITHOUT ROWID",
    "CREATE TABLE resources (key INTEGER PRIMARY KEY, support REAL, tags TEXT)",
)

Count = Annotated[float, msgspec.Meta(gt=0, le=1e12)]
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=200)]
Rows = Iterable[list[tuple[Any, ...]]]
"""A table's rows in key order, a batch at a time."""

ROW_TYPES: dict[str, Any] = {
    "tags": tuple[int, Name, Name, Annotated[int, msgspec.Meta(gt=0)], Count, Count, str],
    "words": tuple[str, Count, str],
    "hosts": tuple[str, Count, str],
    "resources": tuple[int, Count, str],
}
decode_counts = msgspec.json.Decoder(dict[int, Count]).decode
# A damaged page can give text that is not UTF-8, or claim a size that cannot be allocated.
DAMAGE = (sqlite3.Error, msgspec.DecodeError, UnicodeError, MemoryError)


class About(msgspec.Struct, frozen=True):
    name: str
    sources: list[str] = []
    licence: str = ""
    posts: Annotated[int, msgspec.Meta(ge=0, le=10**12)] = 0
    people: int = 0
    weight: Annotated[float, msgspec.Meta(ge=0, le=1e12)] = 0
    """`posts` after prolific accounts and bulk imports are damped."""
    tags: int = 0


def url_hash(url: str) -> int:
    digest = hashlib.sha256(url_key(url).encode(errors="replace")).digest()
    return int.from_bytes(digest[:8], "big", signed=True)


def has_lexicon_header(head: bytes) -> bool:
    """Whether a file that starts so claims to be a lexicon, whatever state it is in."""
    return head.startswith(_SQLITE_HEADER) and head[68:72] == _APPLICATION_ID


def check_replaceable(path: Path) -> None:
    """A slip of the hand must not put a lexicon in the place of the dump it was made from."""
    if path.is_file():
        with path.open("rb") as file:
            head = file.read(100)
        if not head or has_lexicon_header(head):
            return
    if path.exists():
        raise FolktagError(f"{path} exists and is not a lexicon, so it is not replaced.")


def open_lexicon(path: Path, label: str = "") -> tuple[sqlite3.Connection, About]:
    """Opens the file read-only, having read no more than its schema and description."""
    label = label or path.name
    with _naming_damage(label):
        with path.open("rb") as file:
            if not has_lexicon_header(file.read(100)):
                raise FolktagError(f"{label} is not a Folktag lexicon, or its start is damaged.")
        address = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
        db = sqlite3.connect(address, uri=True, check_same_thread=False)
        try:
            return db, _checked_about(db, label)
        except BaseException:
            db.close()
            raise


def _checked_about(db: sqlite3.Connection, label: str) -> About:
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE_BYTES)
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("PRAGMA cell_size_check = ON")
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise FolktagError(
            f"{label} is a lexicon of format {version}, and this Folktag reads format {VERSION}."
            " Upgrade Folktag to use it."
        )
    # With exactly our schema there is no view or trigger, so a stranger's file runs no SQL.
    schema = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
    if version != VERSION or schema != set(_SCHEMA):
        raise sqlite3.DatabaseError("its tables are not those of a lexicon")
    (text,) = msgspec.convert(db.execute("SELECT json FROM about").fetchone(), tuple[str])
    return msgspec.json.decode(text, type=About)


def verify(path: Path, label: str = "") -> About:
    """Reads every row, and raises FolktagError unless the file is whole."""
    label = label or path.name
    db, about = open_lexicon(path, label)
    with closing(db), _naming_damage(label):
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("its pages do not fit together")
        if db.execute("SELECT digest FROM about").fetchone() != (_content_digest(db),):
            raise sqlite3.DatabaseError("its content does not match its digest")
    return about


def write(path: Path, about: About, tables: dict[str, Rows]) -> None:
    """Makes a new file. The caller moves it into place, so it needs no journal."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute(f"PRAGMA application_id = {int.from_bytes(_APPLICATION_ID, 'big')}")
        db.execute(f"PRAGMA user_version = {VERSION}")
        for statement in _SCHEMA:
            db.execute(statement)
        db.execute("INSERT INTO about VALUES (?, NULL)", [msgspec.json.encode(about).decode()])
        for table, batches in tables.items():
            for rows in batches:
                places = ", ".join("?" * len(rows[0]))
                db.executemany(f"INSERT INTO {table} VALUES ({places})", rows)
        db.execute("UPDATE about SET digest = ?", [_content_digest(db)])
        db.commit()


def _content_digest(db: sqlite3.Connection) -> str:
    digest = hashlib.sha256(db.execute("SELECT json FROM about").fetchone()[0].encode())
    encoder = msgspec.json.Encoder()
    for table, row_type in ROW_TYPES.items():
        cursor = db.execute(f"SELECT * FROM {table} ORDER BY 1")
        batch_type = GenericAlias(list, (row_type,))
        while rows := cursor.fetchmany(200):
            digest.update(encoder.encode_lines(msgspec.convert(rows, batch_type)))
    return digest.hexdigest()


@contextmanager
def _naming_damage(label: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FolktagError(f"Can't read the lexicon {label}: {error.strerror}.") from error
    except DAMAGE as error:
        raise FolktagError(f"The lexicon {label} is cut short or damaged: {error}.") from error
