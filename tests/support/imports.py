"""Reading and importing bookmark files in tests."""

import io
import tarfile
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

from folktag.core.bookmark import Bookmark
from folktag.formats.detect import read_file
from folktag.store.bookmarks import all_bookmarks
from folktag.store.importing import Source, import_sources
from support.shared import ROOT


def read(content, notices=None):
    """The entries of a file with this content and a name that tells nothing."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_file(path, None if notices is None else notices.append))


def bookmarks_in(content):
    return [entry for entry in read(content) if isinstance(entry, Bookmark)]


def netscape(body):
    return f"<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<H1>Bookmarks</H1>\n<DL><p>\n{body}\n</DL><p>\n"


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def import_into(db, content, **options):
    entries = content if isinstance(content, list) else read(content)
    return import_sources(db, [Source("upload", entries)], **options)


def stored(db):
    return [replace(bookmark, id=0) for bookmark in all_bookmarks(db)]


def browser_files(folder):
    """Unpacks files that real Firefox and Chromium wrote, with made-up bookmarks, into `folder`.

    `EXPECTED.json` among them lists their content. Packed, because two databases are 5 MB each.
    """
    with tarfile.open(ROOT / "tests/fixtures/browsers.tar.xz") as archive:
        for member in archive:
            if member.isfile():
                (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                (folder / member.name).write_bytes(archive.extractfile(member).read())
    return folder / "browsers"
