"""The server's state and settings, and the description of its API."""

from pathlib import Path

from flask import Blueprint, Response
from msgspec import UNSET, Struct, UnsetType, structs

from folktag import __version__
from folktag.store import bookmarks, receipts, settings, tags
from folktag.store.database import transaction
from folktag.web.context import answer, body, db, suggester
from folktag.web.guards import public

LINKDING_VERSION = "1.46.2"
"""linkding's clients read `version` as the level of the API, and refuse a low one."""
OPENAPI = Path(__file__).with_name("openapi.yaml")

blueprint = Blueprint("status", __name__)


class Settings(Struct, forbid_unknown_fields=True):
    download_model: bool | UnsetType | None = UNSET
    tags_hold_spaces: bool | UnsetType | None = UNSET


@blueprint.get("/health")
@public
def health() -> Response:
    return answer(
        {
            "version": LINKDING_VERSION,
            "status": "healthy",
            "ready": suggester().ready,
            "folktag": __version__,
        }
    )


@blueprint.get("/openapi.yaml")
@public
def openapi() -> Response:
    return Response(OPENAPI.read_bytes(), mimetype="text/plain")


@blueprint.get("/api/status/")
def status() -> Response:
    return answer(
        {
            **suggester().status(),
            "version": __version__,
            "bookmarks": bookmarks.total(db()),
            "tags": tags.total(db()),
            "suggestions": receipts.uptake(db())._asdict(),
        }
    )


@blueprint.get("/api/settings/")
def read_settings() -> Response:
    return answer({name: settings.get(db(), name) for name in settings.NAMES})


@blueprint.patch("/api/settings/")
def change_settings() -> Response:
    asked = structs.asdict(body(Settings))
    with transaction(db()):
        for name, value in asked.items():
            if value is not UNSET:
                settings.put(db(), name, value)
    return read_settings()


@blueprint.get("/api/user/profile/")
def profile() -> Response:
    """How Folktag behaves, in the words of linkding's preferences."""
    return answer(
        {
            "theme": "auto",
            "bookmark_date_display": "relative",
            "bookmark_link_target": "_blank",
            "web_archive_integration": "disabled",
            "tag_search": "lax",
            "enable_sharing": False,
            "enable_public_sharing": False,
            "enable_favicons": False,
            "display_url": True,
            "permanent_notes": False,
            "search_preferences": {},
            "version": LINKDING_VERSION,
        }
    )
