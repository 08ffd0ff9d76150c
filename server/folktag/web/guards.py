"""Keeps out web pages, other extensions and other users of the machine."""

import re
from collections.abc import Callable
from typing import TypeVar

from flask import Flask, Response, current_app, g, request
from flask_cors import CORS
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import BadRequest, Forbidden, Unauthorized

from folktag.store import tokens
from folktag.web import context

# Any other name could be a web site's, pointed at this machine (DNS rebinding).
_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::[0-9]{1,5})?", re.IGNORECASE)
_EXTENSION_ORIGIN = re.compile(r"(?:chrome|moz)-extension://[0-9a-z-]+\Z")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}

View = TypeVar("View", bound=Callable[..., object])


def public(view: View) -> View:
    """Marks a route that needs no token. Every other route does."""
    view.__dict__["public"] = True
    return view


def own_origin() -> str:
    """Never `localhost`, where another user could be listening on IPv6."""
    return f"http://127.0.0.1:{context.port()}".removesuffix(":80")


def install(app: Flask) -> None:
    app.before_request(_check_request)
    app.after_request(_add_headers)
    CORS(
        app,
        origins=[_EXTENSION_ORIGIN],
        allow_headers=["Authorization", "Content-Type"],
        expose_headers=["Retry-After", "Content-Disposition"],
        max_age=7200,
        always_send=False,
    )


def _check_request() -> None:
    if not _HOST.fullmatch(request.headers.get("Host", "")):
        raise BadRequest("The Host header must be 127.0.0.1 or localhost.")
    origin = request.headers.get("Origin")
    if origin is not None and origin != own_origin() and not _EXTENSION_ORIGIN.match(origin):
        raise Forbidden("Requests from this Origin are refused.")
    view = current_app.view_functions.get(request.endpoint or "")
    # Flask answers OPTIONS and unknown paths itself, without running any route.
    if view is not None and request.method != "OPTIONS" and not hasattr(view, "public"):
        g.token_id = _authenticate()


def _authenticate() -> int:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() not in ("token", "bearer"):
        problem = "Send the header `Authorization: Token ...`."
    elif token_id := tokens.identify(context.db(), token.strip()):
        return token_id
    else:
        problem = "The token is unknown or has been revoked."
    raise Unauthorized(
        f"{problem} Pair this browser, or run `folktag token`.",
        www_authenticate=WWWAuthenticate("Token"),
    )


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
