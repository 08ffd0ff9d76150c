"""Routes that bring bookmarks in and give them out."""

import shutil
import tempfile
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from flask import Blueprint, Response, request, send_file
from msgspec import Meta, Struct
from werkzeug.exceptions import RequestEntityTooLarge

from folktag.core.bookmark import Bookmark
from folktag.core.tags import distinct_tags
from folktag.formats.dates import read_date
from folktag.formats.entries import MAX_BOOKMARKS, MAX_BYTES, MAX_DEPTH, Skipped, no_address
from folktag.formats.export import FORMATS, encoded
from folktag.formats.values import one_line
from folktag.store import bookmarks, importing, importing_browser
from folktag.store.database import reading
from folktag.web.context import MEGABYTE, TREE_BODY_LIMIT, answer, body, db, parameters
from folktag.web.fields import Name

blueprint = Blueprint("transfer", __name__, url_prefix="/api")


class Upload(Struct):
    name: Name = "the file"
    dry_run: bool = False
    folders_as_tags: bool = False


# Lengths are not limited: one long bookmarklet must not keep a whole browser out.
class BrowserBookmark(Struct):
    url: str
    title: str | None = None
    folders: list[Annotated[list[str], Meta(max_length=MAX_DEPTH)]] = []
    tags: list[str] = []
    added: float | None = None


class BrowserTree(Struct):
    source: Annotated[str, Meta(min_length=1, max_length=200)]
    bookmarks: Annotated[list[BrowserBookmark], Meta(max_length=MAX_BOOKMARKS)]
    urls: Annotated[list[str], Meta(max_length=MAX_BOOKMARKS)] | None = None
    everything: bool = False


class Download(Struct):
    format: Literal["json", "html", "csv"] = "json"


@blueprint.post("/import/")
def import_file() -> Response:
    from folktag.formats.detect import read_file

    asked = parameters(Upload)
    if (request.content_length or 0) > MAX_BYTES:
        raise RequestEntityTooLarge("The file is larger than the limit of 1 GB.")
    request.max_content_length = MAX_BYTES
    notices: list[str] = []
    with tempfile.TemporaryDirectory(prefix="folktag-") as folder:
        path = Path(folder, "upload")
        with path.open("wb") as file:
            shutil.copyfileobj(request.stream, file)
        source = importing.Source(asked.name, list(read_file(path, notices.append, asked.name)))
    summary = importing.import_sources(
        db(), [source], dry_run=asked.dry_run, folders_as_tags=asked.folders_as_tags
    )
    return answer(asdict(summary) | {"notices": notices})


@blueprint.post("/import/browser/")
def import_browser() -> Response:
    tree = body(BrowserTree, TREE_BODY_LIMIT)
    entries = [_entry(number, sent) for number, sent in enumerate(tree.bookmarks, 1)]
    return answer(
        importing_browser.catch_up(db(), tree.source, entries, tree.urls, tree.everything)
    )


def _entry(number: int, sent: BrowserBookmark) -> Bookmark | Skipped:
    if not sent.url.strip():
        return no_address(f"entry {number}", one_line(sent.title))
    return Bookmark(
        sent.url,
        one_line(sent.title),
        tags=distinct_tags(sent.tags),
        folders=[tuple(path) for path in sent.folders if path],
        added=read_date(sent.added),
    )


@blueprint.get("/export/")
def export() -> Response:
    format_ = parameters(Download).format
    # Written whole first, so that a failure is an error and not a download that is cut short.
    file = tempfile.SpooledTemporaryFile(8 * MEGABYTE)  # noqa: SIM115 (the response closes it)
    with reading(db()):
        for piece in encoded(bookmarks.all_bookmarks(db()), format_, as_file=True):
            file.write(piece)
    file.seek(0)
    name = f"folktag-{date.today()}.{format_}"
    return send_file(file, FORMATS[format_], as_attachment=True, download_name=name)
