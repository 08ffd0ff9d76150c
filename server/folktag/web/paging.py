"""Lists in pages, as linkding gives them."""

from collections.abc import Sequence
from urllib.parse import urlencode

from flask import Response, request
from msgspec import Struct

from folktag.web.context import answer
from folktag.web.fields import Count


class Window(Struct):
    limit: Count = 100
    offset: Count = 0


def paged(window: Window, count: int, results: Sequence[object]) -> Response:
    def link(offset: int) -> str:
        query = request.args.to_dict() | {"limit": window.limit, "offset": offset}
        return f"{request.base_url}?{urlencode(query)}"

    end = window.offset + window.limit
    return answer(
        {
            "count": count,
            "next": link(end) if window.offset < end < count else None,
            "previous": link(max(0, window.offset - window.limit)) if window.offset else None,
            "results": results,
        }
    )
