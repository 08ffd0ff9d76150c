"""The extension's pages, served for browsers that don't have the extension."""

from functools import cache
from pathlib import Path

from flask import Blueprint, redirect, request, send_from_directory
from werkzeug import Response
from werkzeug.exceptions import NotFound

from folktag.web.guards import own_origin, public

# Python's own table comes from the registry on Windows, where .js is often text/plain.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

blueprint = Blueprint("pages", __name__)


@cache
def extension_root() -> Path:
    """The folder that holds manifest.json and extension/: in the package, or the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "browser" if (package / "browser").is_dir() else package.parents[1]


@blueprint.get("/")
@public
def library() -> Response:
    return redirect(f"{own_origin()}/extension/library/library.html")


@blueprint.get("/extension/<path:path>")
@public
def file(path: str) -> Response:
    if not (mimetype := _TYPES.get(Path(path).suffix)):
        raise NotFound
    if mimetype == "text/html" and request.host.lower().startswith("localhost"):
        # The API would refuse a page with that origin.
        return redirect(own_origin() + request.path)
    return send_from_directory(extension_root() / "extension", path, mimetype=mimetype)
