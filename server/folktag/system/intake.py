"""Bounds what waitress takes in. It stores a whole body before the application can refuse it."""

from copy import copy

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from folktag.formats.entries import MAX_BYTES
from folktag.web.context import BULK_BODY_LIMIT


class _Parser(HTTPRequestParser):
    path: str

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        # A web page can't send this header. Near misses get through, for the API's own message.
        is_upload = self.path.rstrip("/") == "/api/import" and "AUTHORIZATION" in self.headers
        self.adj = copy(self.adj)
        self.adj.max_request_body_size = MAX_BYTES + 1 if is_upload else 2 * BULK_BODY_LIMIT


class BoundedChannel(HTTPChannel):
    parser_class = _Parser
