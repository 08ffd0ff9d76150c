"""The person's lexicons, and syncing them in the background."""

from pathlib import Path
from typing import Annotated

from flask import Blueprint, Response, current_app
from msgspec import Meta, Struct
from werkzeug.exceptions import BadRequest, Conflict

from folktag.core.urls import is_web
from folktag.lexicon import installed
from folktag.lexicon.background import BackgroundSync
from folktag.lexicon.sources import KNOWN, resolve
from folktag.web.context import answer, body, home, no_content, suggester

blueprint = Blueprint("lexicons", __name__)
blueprint.record_once(lambda setup: setup.app.extensions.update(lexicon_sync=BackgroundSync()))


class SyncRequest(Struct, forbid_unknown_fields=True):
    source: Annotated[str, Meta(max_length=4000)] | None = None


class Switch(Struct):
    enabled: bool


def _background() -> BackgroundSync:
    background: BackgroundSync = current_app.extensions["lexicon_sync"]
    return background


@blueprint.get("/api/lexicons/")
def listing() -> Response:
    # Read first, so that a sync reported as over is never missing from the list.
    state = _background().state
    return answer({"results": installed.summaries(home()), "known": KNOWN, "sync": state})


@blueprint.post("/api/lexicons/sync/")
def start_sync() -> Response:
    source = (body(SyncRequest).source or "").strip()
    names = installed.refreshable(home())
    if source and source not in names:
        _check_source(source)
    if not _background().start(home(), [source] if source else names, suggester().notify):
        raise Conflict("A sync is running already.")
    return answer(_background().state, 202)


def _check_source(source: str) -> None:
    """A relative path would depend on where the server happened to be started."""
    is_full_path = source.startswith("~/") or Path(source).is_absolute()
    if not is_web(resolve(source).location) and not is_full_path:
        raise BadRequest("`source` must be a URL, a full path, a known source or a lexicon's name.")


@blueprint.patch("/api/lexicons/<name>/")
def switch(name: str) -> Response:
    installed.set_enabled(home(), name, body(Switch).enabled)
    return answer(next(each for each in installed.summaries(home()) if each.name == name))


@blueprint.delete("/api/lexicons/<name>/")
def remove(name: str) -> Response:
    installed.remove(home(), name)
    return no_content()


@blueprint.errorhandler(installed.UnknownLexicon)
def _unknown(error: installed.UnknownLexicon) -> Response:
    return answer({"detail": str(error)}, 404)
