"""Reads posts from a dump, whatever its format and packing."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from folktag.core.errors import FolktagError
from folktag.lexicon.dumps import bibsonomy, hetrec, json_lines, stack_exchange, tagrec
from folktag.lexicon.dumps.reading import Reading
from folktag.lexicon.dumps.unpack import members
from folktag.lexicon.file import has_lexicon_header
from folktag.lexicon.posts import Post

_ONE_FILE = (json_lines, stack_exchange, tagrec)
_SEVERAL_TABLES = (bibsonomy, hetrec)


def read_dump(path: Path, reading: Reading | None = None) -> Iterator[Post]:
    """Posts in the file's order, with tags as written. Bad rows are counted in `reading`.

    Raises FolktagError, perhaps after some posts, if the dump is damaged or of no known format.
    """
    try:
        yield from posts_in(path, path.absolute().name, reading or Reading())
    except FolktagError as error:
        raise FolktagError(f"Can't read {path}. {error}") from error


def posts_in(path: Path, name: str, reading: Reading) -> Iterator[Post]:
    """As `read_dump`, for a file that stands for another, such as a download."""
    before = reading.posts, reading.bad_rows
    try:
        for post in _posts(path, reading, name):
            reading.posts += 1
            reading.personal |= post.personal
            yield post
    except OSError as error:
        raise FolktagError(f"{error.strerror}.") from error
    except sqlite3.Error as error:
        raise FolktagError(f"Its tables can't be joined: {error}.") from error
    if reading.posts == before[0] and reading.bad_rows > before[1]:
        raise FolktagError(f"None of its rows can be read, as in {reading.examples[-1]}.")


def _posts(path: Path, reading: Reading, name: str) -> Iterator[Post]:
    # Tells apart the people of different dumps. It is counted by, and never written.
    owner = str(path.absolute().parent / name).encode(errors="replace").decode()
    recognised = False
    joins: dict[ModuleType, tuple[sqlite3.Connection, set[str]]] = {}
    with ExitStack() as stack:
        for member in members(path, name, reading):
            if has_lexicon_header(member.head):
                raise FolktagError("It is a lexicon already. Use it with `folktag lexicon sync`.")
            opening = member.opening
            if reader := next((r for r in _ONE_FILE if r.recognises(opening)), None):
                recognised = True
                yield from reader.read(member, reading, owner)
            elif dump := next((d for d in _SEVERAL_TABLES if member.name in d.FILES), None):
                if dump not in joins:
                    joins[dump] = _scratch_database(stack, dump.SCHEMA, reading), set()
                db, loaded = joins[dump]
                dump.load(db, member, reading)
                loaded.add(member.name)
        for dump, (db, loaded) in joins.items():
            if len(loaded) < 2 or not loaded >= dump.REQUIRED:
                missing = " and ".join(sorted(dump.FILES - loaded))
                raise FolktagError(
                    f"It is part of a {dump.NAME} dump, without {missing}."
                    " Give the whole archive or folder."
                )
            reading.licences.add(dump.LICENCE)
            yield from dump.posts(db, reading)
    if not recognised and not joins:
        from folktag.lexicon.dumps import personal

        yield from personal.read(path, name, reading, owner)


def _scratch_database(stack: ExitStack, schema: str, reading: Reading) -> sqlite3.Connection:
    """Tables come in any order and may not fit in memory, so they are joined on disk."""
    scratch = TemporaryDirectory(prefix=".folktag-unpack-", dir=reading.scratch)
    db = sqlite3.connect(Path(stack.enter_context(scratch), "tables"))
    stack.enter_context(closing(db))
    db.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {schema}")
    return db
