"""What dump readers give, and what a build takes."""

from collections.abc import Sequence
from typing import NamedTuple


class Post(NamedTuple):
    """One person's tags, as written, for one resource."""

    user: str
    url: str
    """Or another name that is the same for everyone who tagged the resource. May be empty."""
    title: str
    tags: Sequence[str]
    time: int | None = None
    """Unix seconds."""
    description: str = ""
    personal: bool = False
    """From one person's own export, so subject to the privacy filter."""
