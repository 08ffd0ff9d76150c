"""Tagging the backlog: a preview, a few bookmarks at a time, and accepting it."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from folktag.engine.autotag import proposals_for
from folktag.store import backlog, bulk
from folktag.web.context import BULK_BODY_LIMIT, answer, body, db, parameters, suggester
from folktag.web.fields import Id, Names

blueprint = Blueprint("autotag", __name__, url_prefix="/api/autotag")


class Stretch(Struct):
    after: Id = 0
    limit: Annotated[int, Meta(ge=1, le=1000)] = 50


class Item(Struct):
    id: Id
    tags: Names


class Acceptance(Struct):
    items: list[Item]


@blueprint.get("/")
def preview() -> Response:
    asked = parameters(Stretch)
    bookmarks = backlog.page(db(), asked.after, asked.limit)
    results = [found._asdict() for found in proposals_for(db(), suggester(), bookmarks)]
    last = bookmarks[-1].id if bookmarks else asked.after
    remaining = backlog.count(db(), last)
    return answer({"results": results, "next": last if remaining else None, "remaining": remaining})


@blueprint.post("/")
def accept() -> Response:
    items = body(Acceptance, BULK_BODY_LIMIT).items
    return answer(bulk.add_suggested(db(), {item.id: item.tags for item in items}))
