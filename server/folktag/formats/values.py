"""Single values as exporters write them. A value of the wrong type reads as empty."""

import re
from typing import Any

_YES = frozenset({"1", "1.0", "true", "t", "yes", "y", "on", "x"})
_LINE_BREAKS = re.compile(r"[\t\r\n]")


def text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return str(value) if type(value) in (int, float) else ""


def one_line(value: object) -> str:
    return " ".join(text(value).split())


def address(value: object) -> str:
    """The URL as given, less the line breaks and tabs that browsers also ignore in one."""
    url = value.strip() if isinstance(value, str) else ""
    return url if url.isprintable() else _LINE_BREAKS.sub("", url)


def flag(value: object) -> bool:
    return value is True or text(value).lower() in _YES


def items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def fields(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
