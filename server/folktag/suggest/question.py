"""What a ranker is asked, and what it answers."""

import time
from dataclasses import dataclass

from folktag.core.bookmark import Folder

RANKERS = ("lipczak", "ranksvm")
"""The papers' rankers. The default one has no name."""


@dataclass(frozen=True, slots=True)
class Question:
    url: str
    title: str = ""
    description: str = ""
    keywords: tuple[str, ...] = ()
    text: str = ""
    tags: tuple[str, ...] = ()
    """Those picked so far."""
    at: int | None = None
    """Unix seconds; now if absent."""

    def time(self) -> int:
        """Now is the end of this minute, so that asking again is the same question."""
        return (int(time.time()) // 60 + 1) * 60 if self.at is None else self.at


@dataclass(frozen=True, slots=True)
class Suggestion:
    tag: str
    score: float
    reason: str
    new: bool
    confident: bool


@dataclass(frozen=True, slots=True)
class FolderSuggestion:
    folder: Folder
    score: float
    confident: bool
