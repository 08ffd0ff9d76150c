"""linkding's bookmark routes."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response
from msgspec import Struct, field, structs

from folktag.core.bookmark import Bookmark
from folktag.store import bookmarks, edits, receipts, search
from folktag.store.database import transaction
from folktag.store.failures import NotFound
from folktag.web.context import answer, body, db, no_content, parameters
from folktag.web.fields import Folders, Line, Name, Names, Url, moment, whole_seconds
from folktag.web.paging import Window, paged
from folktag.web.shapes import bookmark_json

blueprint = Blueprint("bookmarks", __name__, url_prefix="/api/bookmarks")


class Listing(Window):
    q: str = ""
    sort: search.Sort = "added_desc"


class Address(Struct):
    url: Url


class Fields(Struct, kw_only=True):
    """Named as in `Bookmark`. Null, like absence, leaves a field as it is."""

    title: Line | None = None
    description: str | None = None
    notes: str | None = None
    keyword: Name | None = None
    tags: Names | None = field(default=None, name="tag_names")
    folders: Folders | None = None
    added: str | None = field(default=None, name="date_added")
    archived: bool | None = field(default=None, name="is_archived")
    unread: bool | None = None
    shared: bool | None = None
    private: bool | None = None
    suggested: Names = []

    def given(self) -> dict[str, Any]:
        values = structs.asdict(self)
        values["added"] = whole_seconds(self.added, "date_added")
        values["folders"] = self.folders and list(map(tuple, self.folders))
        return {name: values[name] for name in Bookmark.__slots__ if values.get(name) is not None}


class Patch(Fields):
    url: Url | None = None


class Put(Fields):
    url: Url


class Save(Put):
    request_id: Name | None = None
    saved_at: str | None = None
    removed_tags: Names = []
    replace: bool = False


@blueprint.get("/")
def list_active() -> Response:
    return _listed()


@blueprint.get("/archived/")
def list_archived() -> Response:
    return _listed(archived=True)


@blueprint.get("/shared/")
def list_shared() -> Response:
    return _listed(only_shared=True)


def _listed(archived: bool = False, only_shared: bool = False) -> Response:
    asked = parameters(Listing)
    page = search.search(
        db(), asked.q, archived, asked.sort, asked.limit, asked.offset, only_shared
    )
    return paged(asked, page.count, list(map(bookmark_json, page.bookmarks)))


@blueprint.get("/check/")
def check() -> Response:
    url = parameters(Address).url
    found = bookmarks.find(db(), url)
    # linkding fetches the page here. Folktag's server never does.
    metadata = {"url": url, "title": None, "description": None, "preview_image": None}
    return answer(
        {"bookmark": found and bookmark_json(found), "metadata": metadata, "auto_tags": []}
    )


@blueprint.post("/")
def save() -> Response:
    asked = body(Save)
    try:
        with transaction(db()):
            if asked.request_id and (earlier := receipts.saved_by(db(), asked.request_id)):
                saved = bookmarks.get(db(), earlier)
            else:
                saved = _save(asked)
    except (bookmarks.DeletedSince, NotFound):
        return answer({"skipped": "deleted"})
    return answer(bookmark_json(saved), 201)


def _save(asked: Save) -> Bookmark:
    given = asked.given()
    replaceable = {*edits.TEXTS, *edits.FLAGS} if asked.replace else {"archived"}
    before = bookmarks.find(db(), asked.url)
    saved = bookmarks.save(
        db(),
        Bookmark(**given),
        saved_at=moment(asked.saved_at, "saved_at"),
        removed_tags=asked.removed_tags,
        replacing=replaceable.intersection(given),
    )
    if asked.request_id:
        receipts.note_request(db(), asked.request_id, saved.id)
    receipts.note_uptake(db(), asked.suggested, before, saved)
    return saved


@blueprint.get("/<int:id>/")
def read(id: int) -> Response:
    return answer(bookmark_json(bookmarks.get(db(), id)))


@blueprint.put("/<int:id>/")
def put(id: int) -> Response:
    return answer(bookmark_json(_edit(id, body(Put))))


@blueprint.patch("/<int:id>/")
def patch(id: int) -> Response:
    return answer(bookmark_json(_edit(id, body(Patch))))


@blueprint.post("/<int:id>/archive/")
def archive(id: int) -> Response:
    _edit(id, Fields(archived=True))
    return no_content()


@blueprint.post("/<int:id>/unarchive/")
def unarchive(id: int) -> Response:
    _edit(id, Fields(archived=False))
    return no_content()


def _edit(bookmark_id: int, asked: Fields) -> Bookmark:
    with transaction(db()):
        before = bookmarks.get(db(), bookmark_id)
        after = bookmarks.replace(db(), replace(before, **asked.given()))
        receipts.note_uptake(db(), asked.suggested, before, after)
        return after


@blueprint.delete("/<int:id>/")
def delete(id: int) -> Response:
    bookmarks.delete(db(), id)
    return no_content()
