"""Every failure as `{"detail": ...}` with a fitting status."""

import logging
import sqlite3
import traceback

from flask import Response, request
from werkzeug.exceptions import HTTPException

from folktag.core.errors import FolktagError
from folktag.store.failures import Busy, NotFound, StorageFailure, explain
from folktag.store.pairing import TooManyPending
from folktag.web.context import answer

_STATUSES = {NotFound: 404, TooManyPending: 429, Busy: 503, StorageFailure: 507}

log = logging.getLogger(__name__)


def render(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        response = answer({"detail": error.description}, error.code or 500)
        response.headers.update(pair for pair in error.get_headers() if pair[0] != "Content-Type")
        return response
    if isinstance(error, sqlite3.Error):
        error = explain(error) or error
    elif isinstance(error, OSError):
        error = StorageFailure(f"A file can't be read or written: {error.strerror}.")
    if not isinstance(error, FolktagError):
        # An exception's message may quote a page or a token, so only its kind and place are logged.
        place = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s in %s\n%s", type(error).__name__, request.endpoint, place)
        return answer({"detail": "Folktag has a fault. The server's log shows where."}, 500)

    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 400)
    response = answer({"detail": str(error)}, status)
    if isinstance(error, Busy):
        response.headers["Retry-After"] = "2"
    elif isinstance(error, StorageFailure):
        log.error("%s", error)
    return response
