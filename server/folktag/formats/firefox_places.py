"""Firefox's `places.sqlite`, read from a copy, since Firefox locks it and must not be disturbed."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.formats.dates import read_date
from folktag.formats.entries import Entry, NotRecognised, check_count
from folktag.formats.firefox_json import ROOT_NAMES
from folktag.formats.tree import paths_by_id, placed
from folktag.formats.values import address, one_line, text

MAGIC = b"SQLite format 3\0"
_ATTEMPTS = 4


def read(path: Path) -> list[Entry]:
    # The newest changes are in the log beside the file, and the two can't be copied at one instant.
    files = {"places": path, "places-wal": path.with_name(path.name + "-wal")}
    for attempt in count(1):
        with tempfile.TemporaryDirectory(prefix="folktag-") as folder:
            before = _stamps(files)
            try:
                for name in before:
                    shutil.copyfile(files[name], Path(folder, name))
                if _stamps(files) == before:
                    with closing(sqlite3.connect(Path(folder, "places"))) as db:
                        db.text_factory = lambda raw: raw.decode(errors="replace")
                        return list(_entries(db))
            except FileNotFoundError:
                pass
            except (sqlite3.Error, UnicodeDecodeError) as error:
                raise FolktagError(f"The database is damaged: {error}.") from error
        if attempt == _ATTEMPTS:
            break
        time.sleep(0.2 * attempt)
    raise FolktagError("Firefox kept writing to it. Try again in a moment, or close Firefox.")


def _stamps(files: dict[str, Path]) -> dict[str, tuple[int, int]]:
    stats = {name: file.stat() for name, file in files.items() if file.exists()}
    return {name: (stat.st_size, stat.st_mtime_ns) for name, stat in stats.items()}


def _entries(db: sqlite3.Connection) -> Iterator[Entry]:
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if not {"moz_bookmarks", "moz_places", "moz_keywords"} <= tables:
        raise NotRecognised(
            "It is a database, but not Firefox's places.sqlite. For a Folktag backup, use"
            " `folktag restore`."
        )
    folders, tags_root = {}, None
    for key, parent, title, guid in db.execute(
        "SELECT id, parent, title, guid FROM moz_bookmarks WHERE type = 2"
    ):
        name = one_line(title)
        folders[str(key)] = (
            ROOT_NAMES.get(name, name) if text(guid).endswith("_____") else name,
            str(parent),
        )
        if guid == "tags________":
            tags_root = str(key)
    tag_names = {key: name for key, (name, parent) in folders.items() if parent == tags_root}
    paths = paths_by_id(folders)
    keywords = dict(db.execute("SELECT place_id, keyword FROM moz_keywords"))
    rows = db.execute(
        """SELECT fk, CAST(parent AS TEXT), url, b.title, dateAdded, lastModified
           FROM moz_bookmarks b LEFT JOIN moz_places p ON p.id = fk
           WHERE type = 1 ORDER BY b.id"""
    ).fetchall()
    tags: dict[object, list[str]] = {}
    for place, parent, *_ in rows:
        if parent in tag_names:
            tags.setdefault(place, []).append(tag_names[parent])
    check_count(len(rows) - sum(map(len, tags.values())))
    for place, parent, url, title, added, modified in rows:
        if parent not in tag_names:
            bookmark = Bookmark(
                address(url),
                one_line(title),
                tags=tags.get(place, []),
                added=read_date(added),
                modified=read_date(modified),
                keyword=text(keywords.get(place)),
            )
            yield placed(bookmark, paths.get(parent, ()))
