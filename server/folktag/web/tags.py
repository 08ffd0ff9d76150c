"""linkding's tag routes, and tidying."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from folktag.store import proposals, tags, tidying
from folktag.web.context import answer, body, db, no_content, parameters
from folktag.web.fields import Name
from folktag.web.paging import Window, paged
from folktag.web.shapes import tag_json

blueprint = Blueprint("tags", __name__, url_prefix="/api/tags")

# An import may have brought in a longer name than can be typed, and it must be possible to tidy.
Existing = Annotated[list[str], Meta(min_length=1)]


class NewTag(Struct):
    name: Name


class Merge(Struct):
    sources: Existing
    target: Name


class Deletion(Struct):
    names: Existing


class Dismissal(NewTag):
    dismissed: bool = True


@blueprint.get("/")
def list_tags() -> Response:
    window = parameters(Window)
    found = tags.listing(db(), window.limit, window.offset)
    return paged(window, tags.total(db()), list(map(tag_json, found)))


@blueprint.post("/")
def create() -> Response:
    return answer(tag_json(tags.create(db(), body(NewTag).name)), 201)


@blueprint.get("/<int:id>/")
def read(id: int) -> Response:
    return answer(tag_json(tags.get(db(), id)))


@blueprint.post("/merge/")
def merge() -> Response:
    asked = body(Merge)
    return answer(tidying.merge(db(), asked.sources, asked.target))


@blueprint.post("/delete/")
def delete() -> Response:
    return answer(tidying.delete(db(), body(Deletion).names))


@blueprint.post("/dismiss/")
def dismiss() -> Response:
    asked = body(Dismissal)
    tags.dismiss(db(), asked.name, asked.dismissed)
    return no_content()


@blueprint.get("/dismissed/")
def list_dismissed() -> Response:
    return answer({"results": tags.dismissed(db())})


@blueprint.get("/proposals/")
def list_proposals() -> Response:
    return answer({"results": [proposal._asdict() for proposal in proposals.propose(db())]})
