"""What a route needs: the database, the suggester, and the request as checked values."""

import sqlite3
import weakref
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec
from flask import Response, current_app, g, request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnsupportedMediaType

from folktag.store import database

if TYPE_CHECKING:
    from folktag.engine.suggester import Suggester

MEGABYTE = 1 << 20
BODY_LIMIT = 2 * MEGABYTE
BULK_BODY_LIMIT = 32 * MEGABYTE
TREE_BODY_LIMIT = 256 * MEGABYTE
LOCK_PATIENCE = 20
"""Seconds that a write waits for another writer before it is answered with 503."""

Shape = TypeVar("Shape")


class Context:
    """What the requests of one app share. Connections are reused, since opening one is slow."""

    def __init__(self, home: Path, suggester: "Suggester", port: int) -> None:
        self.home = home
        self.suggester = suggester
        self.port = port
        self.idle: deque[sqlite3.Connection] = deque()
        weakref.finalize(self, _close_all, self.idle)

    def lease(self) -> sqlite3.Connection:
        try:
            return self.idle.pop()
        except IndexError:
            return database.connect(self.home, LOCK_PATIENCE)


def _close_all(connections: deque[sqlite3.Connection]) -> None:
    for connection in connections:
        connection.close()


def _context() -> Context:
    context: Context = current_app.extensions["folktag"]
    return context


def home() -> Path:
    return _context().home


def suggester() -> "Suggester":
    return _context().suggester


def port() -> int:
    return _context().port


def db() -> sqlite3.Connection:
    if "db" not in g:
        g.db = _context().lease()
    connection: sqlite3.Connection = g.db
    return connection


def release_db(_: BaseException | None) -> None:
    if connection := g.pop("db", None):
        _context().idle.append(connection)


def body(shape: type[Shape], limit: int = BODY_LIMIT) -> Shape:
    """The JSON body. No body at all reads as an empty object."""
    request.max_content_length = limit
    try:
        data = request.get_data(cache=False)
    except RequestEntityTooLarge:
        raise RequestEntityTooLarge(f"The body is larger than {limit // MEGABYTE} MB.") from None
    if data and not request.is_json:
        raise UnsupportedMediaType("The Content-Type must be application/json.")
    try:
        return msgspec.json.decode(data or b"{}", type=shape)
    except msgspec.ValidationError as error:
        raise BadRequest(f"{error}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadRequest(f"The body is not valid JSON: {error}.") from None


def parameters(shape: type[Shape]) -> Shape:
    """The query string. Parameters without a value are passed over."""
    given = {name: value for name, value in request.args.items() if value}
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        raise BadRequest(f"{error}.") from None


def answer(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, content_type="application/json")


def no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response
