"""Routes that work on many bookmarks at once, and undo."""

from flask import Blueprint, Response
from msgspec import Struct
from werkzeug.exceptions import BadRequest

from folktag.core.times import to_iso
from folktag.store import batches, bulk, search
from folktag.store.database import transaction
from folktag.web.context import BULK_BODY_LIMIT, answer, body, db, parameters
from folktag.web.fields import Id, Names

blueprint = Blueprint("bulk", __name__, url_prefix="/api")


class Selection(Struct):
    q: str = ""
    archived: bool = False


class BulkEdit(Struct):
    action: bulk.Action
    ids: list[Id] | None = None
    q: str | None = None
    archived: bool = False
    tags: Names = []


class Conversion(Struct):
    dry_run: bool = False


@blueprint.get("/facets/")
def facets() -> Response:
    asked = parameters(Selection)
    found = search.facets(db(), asked.q, asked.archived)
    folders = [{"path": path, "count": count} for path, count in found.folders]
    return answer({"tags": _counted(found.tags), "folders": folders, "untagged": found.untagged})


@blueprint.post("/bookmarks/bulk/")
def edit() -> Response:
    asked = body(BulkEdit, BULK_BODY_LIMIT)
    if (asked.ids is None) == (asked.q is None):
        raise BadRequest("Give either ids or q.")
    with transaction(db()):
        ids = asked.ids if asked.q is None else search.matching_ids(db(), asked.q, asked.archived)
        outcome = bulk.change(db(), asked.action, ids or (), asked.tags)
    return answer(outcome)


@blueprint.post("/folders/as-tags/")
def folders_as_tags() -> Response:
    outcome, added = bulk.folders_as_tags(db(), body(Conversion).dry_run)
    return answer({"count": outcome.count, "tags": _counted(added), "batch": outcome.batch})


@blueprint.get("/batches/")
def list_batches() -> Response:
    results = [
        {
            "id": batch.id,
            "kind": batch.kind,
            "label": batch.label,
            "count": batch.count,
            "date": to_iso(batch.date),
            "undone": batch.undone,
        }
        for batch in batches.recent(db())
    ]
    return answer({"results": results})


@blueprint.post("/batches/<int:id>/undo/")
def undo(id: int) -> Response:
    return answer({"count": batches.undo(db(), id)})


def _counted(tags: list[tuple[str, int]]) -> list[dict[str, object]]:
    return [{"name": name, "count": count} for name, count in tags]
