"""The kinds of value that requests hold, each with its limit."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from folktag.core.errors import FolktagError
from folktag.core.times import to_seconds
from folktag.store.rows import LARGEST_ID

Id = Annotated[int, Meta(ge=0, le=LARGEST_ID)]
Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Line = Annotated[str, Meta(max_length=100_000)]
Url = Annotated[str, Meta(min_length=1, max_length=100_000)]
Name = Annotated[str, Meta(max_length=1000)]
Names = Annotated[list[Name], Meta(max_length=1000)]
Folders = Annotated[list[Annotated[list[Name], Meta(max_length=200)]], Meta(max_length=1000)]
Digest = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]


def moment(text: str | None, field: str) -> float | None:
    """Unix seconds from ISO 8601, which is wider than the RFC 3339 that msgspec reads."""
    if text is None:
        return None
    try:
        parsed = datetime.fromisoformat(text)
        return to_seconds(parsed) + parsed.microsecond / 1e6
    except (ValueError, OverflowError):
        raise FolktagError(f"{field} must be a time such as 2024-05-01T12:00:00Z.") from None


def whole_seconds(text: str | None, field: str) -> int | None:
    seconds = moment(text, field)
    return None if seconds is None else min(int(seconds // 1), to_seconds(datetime.max))
