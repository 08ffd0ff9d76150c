"""Puts the routes and their guards together."""

from pathlib import Path
from typing import TYPE_CHECKING

from flask import Flask, Response, g, request
from werkzeug.routing import IntegerConverter

from folktag.web import (
    autotag,
    backups,
    bookmarks,
    bulk,
    context,
    errors,
    guards,
    lexicons,
    pages,
    pairing,
    status,
    suggest,
    tags,
    transfer,
)

if TYPE_CHECKING:
    from folktag.engine.suggester import Suggester

_BLUEPRINTS = (
    autotag.blueprint,
    backups.blueprint,
    bookmarks.blueprint,
    bulk.blueprint,
    lexicons.blueprint,
    pages.blueprint,
    pairing.blueprint,
    status.blueprint,
    suggest.blueprint,
    tags.blueprint,
    transfer.blueprint,
)


class _IdConverter(IntegerConverter):
    """Matches no number that SQLite could not hold."""

    regex = "[0-9]{1,18}"


def create_app(home: Path, suggester: "Suggester", port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = context.BODY_LIMIT
    app.extensions["folktag"] = context.Context(home, suggester, port)
    # Clients differ on the final slash, and many drop the token or body when redirected.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    app.url_map.converters["int"] = _IdConverter
    guards.install(app)
    app.register_error_handler(Exception, errors.render)
    app.after_request(_announce_write)
    app.teardown_request(context.release_db)
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app


def _announce_write(response: Response) -> Response:
    if request.method != "GET" and "token_id" in g and request.blueprint != suggest.blueprint.name:
        context.suggester().notify()
    return response
