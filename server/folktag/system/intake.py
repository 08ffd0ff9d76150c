"""Bounds what waitress takes in. It stores a whole body before the application can refuse it."""

from copy import copy

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from folktag.formats.entries import MAX_BYTES
from folktag.web.context import BULK_BODY_LIMIT, TREE_BODY_LIMIT

_IMPORT_LIMITS = {"/api/import": MAX_BYTES, "/api/import/browser": TREE_BODY_LIMIT}


class _Parser(HTTPRequestParser):
    path: str

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        # A web page can't send this header. Near misses get through, for the API's own message.
        limit = _IMPORT_LIMITS.get(self.path.rstrip("/")) if "AUTHORIZATION" in self.headers else 0
        self.adj = copy(self.adj)
        self.adj.max_request_body_size = limit + 1 if limit else 2 * BULK_BODY_LIMIT


class BoundedChannel(HTTPChannel):
    parser_class = _Parser
