"""Listing backups, and making one."""

from flask import Blueprint, Response

from folktag.core.times import to_iso
from folktag.store import backups
from folktag.web.context import answer, home

blueprint = Blueprint("backups", __name__, url_prefix="/api")


@blueprint.get("/backups/")
def list_backups() -> Response:
    return answer({"results": list(map(_backup_json, backups.listed(home())))})


@blueprint.post("/backups/")
def back_up() -> Response:
    path = backups.snapshot(home(), "manual")
    made = next(backup for backup in backups.listed(home()) if backup.path == path)
    return answer(_backup_json(made), 201)


def _backup_json(backup: backups.Backup) -> dict[str, object]:
    return {
        "name": backup.path.name,
        "date": to_iso(backup.time),
        "reason": backup.reason,
        "size": backup.size,
    }
